// Rows as a detector sees them: scaled numbers, then one-hot categories that are kept as indices.
#pragma once

#include "core/numeric/matrix.h"

namespace flowsieve {

struct FeatureRows
{
    Matrix numbers;                 ///< The first inputs of each row.
    std::vector<std::uint32_t> hot; ///< For each row and category, the input that is 1.
    std::size_t categories = 0;
    std::size_t width = 0; ///< All inputs: the numbers, and every level of every category.

    std::size_t rows() const { return numbers.rows(); }
    std::span<const std::uint32_t> hotOf(std::size_t row) const
    {
        return std::span(hot).subspan(row * categories, categories);
    }

    FeatureRows select(std::span<const std::uint32_t> indices) const;

    /// With the zeros written out: rows() × width.
    Matrix dense() const;
};

} // namespace flowsieve
