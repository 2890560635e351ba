#include "core/features/feature_rows.h"

#include <algorithm>

namespace flowsieve {

FeatureRows FeatureRows::select(std::span<const std::uint32_t> indices) const
{
    FeatureRows selected{numbers.select(indices), {}, categories, width};
    selected.hot.reserve(indices.size() * categories);
    for (const std::uint32_t row : indices)
        std::ranges::copy(hotOf(row), std::back_inserter(selected.hot));
    return selected;
}

Matrix FeatureRows::dense() const
{
    Matrix matrix(rows(), width);
    for (std::size_t row = 0; row < rows(); ++row) {
        std::ranges::copy(numbers.row(row), matrix.row(row).begin());
        for (const std::uint32_t input : hotOf(row))
            matrix.row(row)[input] = 1;
    }
    return matrix;
}

} // namespace flowsieve
