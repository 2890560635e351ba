#include "core/numeric/point_set.h"

#include <algorithm>

// |x - p|² = (x, |x|², 1) · (-2p, 1, |p|²), so two more columns let one product give the whole distance.

namespace flowsieve {

namespace {

constexpr std::size_t pointsPerBlock = 384;

struct Centred
{
    Matrix rows;
    std::vector<float> squaredNorms;
};

Centred centredOn(const Matrix& rows, std::span<const float> origin)
{
    Centred centred{{}, std::vector<float>(rows.rows())};
    subtractFromRows(rows, origin, centred.rows);
    addSquaredNorms(centred.rows, centred.squaredNorms);
    return centred;
}

} // namespace

PointSet::PointSet(Matrix points)
    : m_points(std::move(points))
    , m_origin(meanRow(m_points))
{
    const Centred centred = centredOn(m_points, m_origin);
    const std::size_t width = m_points.columns();
    for (std::size_t first = 0; first < m_points.rows(); first += pointsPerBlock) {
        Matrix& block = m_blocks.emplace_back(width + 2, std::min(pointsPerBlock, m_points.rows() - first));
        for (std::size_t point = 0; point < block.columns(); ++point) {
            for (std::size_t axis = 0; axis < width; ++axis)
                block.row(axis)[point] = -2 * centred.rows.row(first + point)[axis];
            block.row(width)[point] = 1;
            block.row(width + 1)[point] = centred.squaredNorms[first + point];
        }
    }
}

void PointSet::visitDistances(const Matrix& tile, const BlockVisitor& visit) const
{
    const Centred centred = centredOn(tile, m_origin);
    const std::size_t width = tile.columns();
    Matrix extended(tile.rows(), width + 2);
    for (std::size_t row = 0; row < tile.rows(); ++row) {
        std::ranges::copy(centred.rows.row(row), extended.row(row).begin());
        extended.row(row)[width] = centred.squaredNorms[row];
        extended.row(row)[width + 1] = 1;
    }
    Matrix distances;
    for (std::size_t block = 0; block < m_blocks.size(); ++block) {
        multiply(extended, m_blocks[block], distances);
        visit(block * pointsPerBlock, distances);
    }
}

} // namespace flowsieve
