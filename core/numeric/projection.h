// Flattens points for a picture.
#pragma once

#include "core/numeric/matrix.h"

namespace flowsieve {

/// Each point's coordinates along the first two principal components.
Matrix projectToPlane(const Matrix& points);

} // namespace flowsieve
