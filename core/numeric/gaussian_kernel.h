// The inner loops of kernel sums and Gaussian densities, in the widest vector code that the processor has.
#pragma once

#include "core/numeric/matrix.h"

#include <span>

namespace flowsieve {

float smallestOf(std::span<const float> values);

/// Σ weights[i] · exp(-gamma · (distances[i] - nearest)), where no distance is below `nearest`.
float gaussianSum(std::span<const float> distances, const float* weights, float gamma, float nearest);

/// A tile's rows as columns, with some to spare: what squaredWhitenedLengths() works on.
Matrix inLanes(const Matrix& tile);

/// |(x - mean) U|² for each column x of `lanes`. The upper triangle U is cut into strips of columns.
void squaredWhitenedLengths(const Matrix& lanes, std::span<const float> mean, std::span<const Matrix> strips,
                            std::span<float> lengths);

} // namespace flowsieve
