#include "core/numeric/neighbour_tree.h"

#include "core/base/random.h"
#include "core/numeric/vectorised.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace flowsieve {

namespace {

constexpr std::size_t leafPoints = 32;
using LeafDistances = std::array<float, leafPoints>;

FLOWSIEVE_VECTORISED LeafDistances distancesToLeaf(std::span<const float> query, const float* block,
                                                   const float* caps)
{
    LeafDistances sums{};
    for (std::size_t axis = 0; axis < query.size(); ++axis, block += leafPoints) {
        const float value = query[axis];
        const float cap = caps[axis];
#pragma omp simd
        for (std::size_t point = 0; point < leafPoints; ++point) {
            const float square = (block[point] - value) * (block[point] - value);
            sums[point] += square < cap ? square : cap;
        }
    }
    return sums;
}

FLOWSIEVE_VECTORISED float distanceToBox(std::span<const float> query, const float* lows, const float* highs,
                                         const float* caps)
{
    const std::size_t width = query.size();
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (std::size_t axis = 0; axis < width; ++axis) {
        const float value = query.data()[axis];
        const float raised = value > lows[axis] ? value : lows[axis];
        const float gap = value - (raised < highs[axis] ? raised : highs[axis]);
        sum += gap * gap < caps[axis] ? gap * gap : caps[axis];
    }
    return sum;
}

FLOWSIEVE_VECTORISED void widenBox(std::span<const float> point, float* lows, float* highs)
{
    for (std::size_t axis = 0; axis < point.size(); ++axis) {
        lows[axis] = std::min(lows[axis], point[axis]);
        highs[axis] = std::max(highs[axis], point[axis]);
    }
}

/// Orders `members` into a lower and an upper part, and returns the size of the lower.
std::uint32_t divideAlong(std::size_t axis, const Matrix& points, std::span<std::uint32_t> members)
{
    const auto valueOf = [&](std::uint32_t point) { return points.row(point)[axis]; };
    const auto middle = members.begin() + std::ssize(members) / 2;
    std::ranges::nth_element(members, middle, {}, valueOf);

    // Equal values stay on one side, so that the boxes do not touch, unless that makes the tree lopsided.
    const float median = valueOf(*middle);
    const auto below =
        std::partition(members.begin(), middle, [&](auto point) { return valueOf(point) < median; });
    const auto above =
        std::partition(middle, members.end(), [&](auto point) { return valueOf(point) <= median; });
    const auto edge = middle - below < above - middle ? below : above;
    const bool lopsided = std::min(edge - members.begin(), members.end() - edge) <= std::ssize(members) / 64;
    return static_cast<std::uint32_t>((lopsided ? middle : edge) - members.begin());
}

void admit(Neighbour candidate, std::span<Neighbour> nearest)
{
    const auto place =
        std::ranges::upper_bound(nearest, candidate.squaredDistance, {}, &Neighbour::squaredDistance);
    std::shift_right(place, nearest.end(), 1);
    *place = candidate;
}

} // namespace

NeighbourTree::NeighbourTree(Matrix points, std::vector<float> caps)
    : m_points(std::move(points))
    , m_caps(std::move(caps))
    , m_order(indices(m_points.rows()))
    , m_nodes{{.count = static_cast<std::uint32_t>(m_points.rows())}}
{
    for (std::size_t index = 0; index < m_nodes.size(); ++index) {
        const Node node = m_nodes[index];
        const std::span members = std::span(m_order).subspan(node.first, node.count);
        addBox(members);
        if (node.count <= leafPoints) {
            m_nodes[index].block = addBlock(members);
            continue;
        }
        const std::uint32_t lower = divideAlong(widestAxis(index), m_points, members);
        m_nodes[index].firstChild = static_cast<std::uint32_t>(m_nodes.size());
        m_nodes.push_back({node.first, lower});
        m_nodes.push_back({node.first + lower, node.count - lower});
    }
}

void NeighbourTree::addBox(std::span<const std::uint32_t> members)
{
    const std::size_t start = m_lows.size();
    m_lows.resize(start + m_caps.size(), HUGE_VALF);
    m_highs.resize(start + m_caps.size(), -HUGE_VALF);
    for (const std::uint32_t point : members)
        widenBox(m_points.row(point), &m_lows[start], &m_highs[start]);
}

std::size_t NeighbourTree::widestAxis(std::size_t node) const
{
    return std::ranges::max(indices(m_caps.size()), {}, [&](std::size_t axis) {
        const float extent = m_highs[node * m_caps.size() + axis] - m_lows[node * m_caps.size() + axis];
        return std::min(extent * extent, m_caps[axis]);
    });
}

std::size_t NeighbourTree::addBlock(std::span<const std::uint32_t> members)
{
    const std::size_t start = m_blocks.size();
    m_blocks.resize(start + m_caps.size() * leafPoints);
    for (std::size_t member = 0; member < members.size(); ++member) {
        for (std::size_t axis = 0; axis < m_caps.size(); ++axis)
            m_blocks[start + axis * leafPoints + member] = m_points.row(members[member])[axis];
    }
    return start;
}

void NeighbourTree::find(std::span<const float> query, std::span<Neighbour> nearest) const
{
    std::ranges::fill(nearest, Neighbour{.squaredDistance = HUGE_VALF});
    search(query, m_nodes.front(), nearest);
}

float NeighbourTree::distanceToNode(std::span<const float> query, std::size_t node) const
{
    return distanceToBox(query, &m_lows[node * m_caps.size()], &m_highs[node * m_caps.size()], m_caps.data());
}

void NeighbourTree::search(std::span<const float> query, const Node& node, std::span<Neighbour> nearest) const
{
    if (node.firstChild == 0) {
        const LeafDistances distances = distancesToLeaf(query, &m_blocks[node.block], m_caps.data());
        for (std::size_t member = 0; member < node.count; ++member) {
            if (distances[member] < nearest.back().squaredDistance)
                admit({m_order[node.first + member], distances[member]}, nearest);
        }
        return;
    }
    const std::array gaps{distanceToNode(query, node.firstChild), distanceToNode(query, node.firstChild + 1)};
    const std::size_t nearer = gaps[1] < gaps[0] ? 1 : 0;
    for (const std::size_t side : {nearer, 1 - nearer}) {
        if (gaps[side] < nearest.back().squaredDistance)
            search(query, m_nodes[node.firstChild + side], nearest);
    }
}

} // namespace flowsieve
