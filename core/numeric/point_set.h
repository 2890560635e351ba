// Squared distances from a tile of rows to a fixed set of points, as matrix products.
#pragma once

#include "core/numeric/matrix.h"

#include <functional>

namespace flowsieve {

class PointSet
{
public:
    explicit PointSet(Matrix points);

    const Matrix& points() const { return m_points; }

    /// Row r, column c of `distances` is from row r of the tile to point `firstPoint` + c.
    /// Rounding may leave a distance slightly below zero.
    using BlockVisitor = std::function<void(std::size_t firstPoint, const Matrix& distances)>;

    /// Visits the points in blocks that stay in the processor's cache.
    void visitDistances(const Matrix& tile, const BlockVisitor& visit) const;

private:
    Matrix m_points;
    std::vector<float> m_origin; ///< The points' mean: distances lose fewest digits when taken from there.
    std::vector<Matrix> m_blocks;
};

} // namespace flowsieve
