#include "core/numeric/neighbour_tree.h"

#include "core/base/random.h"
#include "core/numeric/vectorised.h"

#include <QVarLengthArray>

#include <algorithm>
#include <array>
#include <cmath>

namespace flowsieve {

namespace {

constexpr std::size_t boxLanes = 16;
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

/// The two boxes follow each other, and the query's width is a multiple of boxLanes.
FLOWSIEVE_VECTORISED std::array<float, 2> distancesToTwoBoxes(std::span<const float> query, const float* lows,
                                                              const float* highs, const float* caps)
{
    const std::size_t width = query.size();
    const auto gapAt = [&](std::size_t axis, std::size_t box) {
        const float value = query.data()[axis];
        const float raised = value > lows[box + axis] ? value : lows[box + axis];
        const float gap = value - (raised < highs[box + axis] ? raised : highs[box + axis]);
        return gap * gap < caps[axis] ? gap * gap : caps[axis];
    };
    float first = 0;
    float second = 0;
#pragma omp simd reduction(+ : first, second)
    for (std::size_t axis = 0; axis < width; ++axis) {
        first += gapAt(axis, 0);
        second += gapAt(axis, width);
    }
    return {first, second};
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

struct NeighbourTree::Search
{
    QVarLengthArray<float, 128> query; ///< As wide as a box.
    std::span<Neighbour> nearest;
    std::size_t leavesLeft;
};

NeighbourTree::NeighbourTree(Matrix points, std::vector<float> caps)
    : m_points(std::move(points))
    , m_caps(std::move(caps))
    , m_boxCaps(m_caps)
    , m_order(indices(m_points.rows()))
    , m_nodes{{.count = static_cast<std::uint32_t>(m_points.rows())}}
{
    m_boxCaps.resize((m_caps.size() + boxLanes - 1) / boxLanes * boxLanes);
    for (std::size_t index = 0; index < m_nodes.size(); ++index) {
        const Node node = m_nodes[index];
        const std::span members = std::span(m_order).subspan(node.first, node.count);
        if (node.count <= leafPoints) {
            m_nodes[index].block = addBlock(members);
            continue;
        }
        const std::uint32_t lower = divideAlong(widestAxis(members), m_points, members);
        m_nodes[index].firstChild = static_cast<std::uint32_t>(m_nodes.size());
        m_nodes.push_back({node.first, lower});
        m_nodes.push_back({node.first + lower, node.count - lower});
    }
    addBoxes();
}

void NeighbourTree::addBoxes()
{
    const std::size_t width = m_boxCaps.size();
    m_lows.resize(m_nodes.size() * width, HUGE_VALF);
    m_highs.resize(m_nodes.size() * width, -HUGE_VALF);
    for (std::size_t index = m_nodes.size(); index-- > 0;) { // children come after their parent
        const auto include = [&](std::span<const float> point) {
            widenBox(point.first(m_caps.size()), &m_lows[index * width], &m_highs[index * width]);
        };
        if (const Node& node = m_nodes[index]; node.firstChild == 0) {
            for (const std::uint32_t point : std::span(m_order).subspan(node.first, node.count))
                include(m_points.row(point));
        } else {
            for (const std::size_t child : {node.firstChild, node.firstChild + 1}) {
                include(std::span(m_lows).subspan(child * width));
                include(std::span(m_highs).subspan(child * width));
            }
        }
    }
}

/// Judged by pairs of members and not by the box, which one far point stretches.
std::uint32_t NeighbourTree::widestAxis(std::span<const std::uint32_t> members) const
{
    constexpr std::size_t pairs = 48;
    std::vector<float> spreads(m_caps.size());
    for (std::size_t pair = 0; pair < pairs; ++pair) {
        const std::span one = m_points.row(members[mix(0, 2 * pair) % members.size()]);
        const std::span other = m_points.row(members[mix(0, 2 * pair + 1) % members.size()]);
        for (std::size_t axis = 0; axis < spreads.size(); ++axis)
            spreads[axis] += std::min((one[axis] - other[axis]) * (one[axis] - other[axis]), m_caps[axis]);
    }
    return static_cast<std::uint32_t>(std::ranges::max_element(spreads) - spreads.begin());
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

void NeighbourTree::find(std::span<const float> query, std::span<Neighbour> nearest,
                         std::size_t mostLeaves) const
{
    std::ranges::fill(nearest, Neighbour{.squaredDistance = HUGE_VALF});
    Search search{{query.begin(), query.end()}, nearest, mostLeaves};
    search.query.resize(std::ssize(m_boxCaps), 0);
    visit(m_nodes.front(), search);
}

void NeighbourTree::visit(const Node& node, Search& search) const
{
    const Neighbour& farthest = search.nearest.back();
    if (node.firstChild == 0) {
        const LeafDistances distances = distancesToLeaf(std::span(search.query).first(m_caps.size()),
                                                        &m_blocks[node.block], m_caps.data());
        for (std::size_t member = 0; member < node.count; ++member) {
            if (distances[member] < farthest.squaredDistance)
                admit({m_order[node.first + member], distances[member]}, search.nearest);
        }
        search.leavesLeft -= search.leavesLeft > 0 ? 1 : 0;
        return;
    }
    const std::size_t box = node.firstChild * m_boxCaps.size();
    const std::array gaps = distancesToTwoBoxes(search.query, &m_lows[box], &m_highs[box], m_boxCaps.data());
    const std::size_t nearer = gaps[1] < gaps[0] ? 1 : 0;
    for (const std::size_t side : {nearer, 1 - nearer}) {
        if (gaps[side] < farthest.squaredDistance
            && (search.leavesLeft > 0 || std::isinf(farthest.squaredDistance)))
            visit(m_nodes[node.firstChild + side], search);
    }
}

} // namespace flowsieve
