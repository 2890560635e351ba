// Flow data repeats itself, so work is done once for each distinct row and weighted by its count.
#pragma once

#include "core/numeric/matrix.h"

namespace flowsieve {

struct DistinctRows
{
    Matrix points;                      ///< In the order of their first occurrence.
    std::vector<float> counts;          ///< How often each occurs.
    std::vector<std::uint32_t> pointOf; ///< For each of the original rows.
};

DistinctRows distinctRows(const Matrix& rows);

} // namespace flowsieve
