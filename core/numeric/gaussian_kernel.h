// The inner loops of kernel sums, in the widest vector code that the processor has.
#pragma once

#include <span>

namespace flowsieve {

float smallestOf(std::span<const float> values);

/// Σ weights[i] · exp(-gamma · (distances[i] - nearest)), where no distance is below `nearest`.
float gaussianSum(std::span<const float> distances, const float* weights, float gamma, float nearest);

} // namespace flowsieve
