// Finds the points nearest to a query with a k-d tree (Friedman, Bentley and Finkel 1977). Distances come
// from differences, not from matrix products, so equal points are exactly 0 apart.
#pragma once

#include "core/numeric/matrix.h"

namespace flowsieve {

struct Neighbour
{
    std::uint32_t point = 0;
    float squaredDistance = 0;
};

class NeighbourTree
{
public:
    /// The squared distance is Σ min(difference², cap), with one cap for each axis. There is at least one
    /// point.
    NeighbourTree(Matrix points, std::vector<float> caps);

    const Matrix& points() const { return m_points; }

    /// Fills `nearest`, nearest first. Places for which no point is left are infinitely far away. With a
    /// limit on the leaves that it looks at, the time is bounded, and a nearer point is sometimes missed.
    void find(std::span<const float> query, std::span<Neighbour> nearest,
              std::size_t mostLeaves = SIZE_MAX) const;

private:
    /// Stands for a range of m_order. Its children, if it has any, are next to each other.
    struct Node
    {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
        std::uint32_t firstChild = 0; ///< 0 for a leaf.
        std::size_t block = 0;        ///< Where a leaf's points start in m_blocks.
    };

    struct Search;

    void addBoxes();
    std::uint32_t widestAxis(std::span<const std::uint32_t> members) const;
    std::size_t addBlock(std::span<const std::uint32_t> members);
    void visit(const Node& node, Search& search) const;

    Matrix m_points;
    std::vector<float> m_caps;
    std::vector<float> m_boxCaps; ///< Filled up with zeros to whole vector registers, as the boxes are.
    std::vector<std::uint32_t> m_order;
    std::vector<Node> m_nodes;
    std::vector<float> m_lows; ///< For each node and axis, the box around its points.
    std::vector<float> m_highs;
    std::vector<float> m_blocks; ///< Each leaf's points axis by axis, so that all are measured at once.
};

} // namespace flowsieve
