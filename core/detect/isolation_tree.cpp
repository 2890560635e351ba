#include "core/detect/isolation_tree.h"

#include "core/numeric/cbor.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <queue>

namespace flowsieve {

namespace {

/// A tree is saved as one row for each node: its axis and cut, or this and its path length.
constexpr float leafMark = -1;

/// The rows that have reached a node, and the axes on which they may still differ.
struct Branch
{
    std::span<std::uint32_t> rows;
    std::vector<std::uint32_t> axes;
};

struct AxisCut
{
    std::uint32_t axis;
    float value;
};

/// Leaves at least one row on either side; there is none if the rows are all alike.
std::optional<AxisCut> drawCut(const Matrix& points, Branch& branch, Random& random)
{
    while (branch.rows.size() > 1 && !branch.axes.empty()) {
        std::uint32_t& axis =
            branch.axes[std::uniform_int_distribution<std::size_t>(0, branch.axes.size() - 1)(random)];
        float low = HUGE_VALF;
        float high = -HUGE_VALF;
        for (const std::uint32_t row : branch.rows) {
            low = std::min(low, points.row(row)[axis]);
            high = std::max(high, points.row(row)[axis]);
        }
        if (low < high) {
            const float value = std::lerp(low, high, std::uniform_real_distribution<float>()(random));
            return AxisCut{axis, value < high ? value : low};
        }
        axis = branch.axes.back();
        branch.axes.pop_back();
    }
    return std::nullopt;
}

} // namespace

double meanIsolationDepth(std::size_t rows)
{
    const auto count = static_cast<double>(rows);
    return rows <= 2 ? count - 1 : 2 * (std::log(count - 1) + std::numbers::egamma) - 2 * (count - 1) / count;
}

IsolationTree IsolationTree::grow(const Matrix& points, std::vector<std::uint32_t> rows, int depthLimit,
                                  Random& random, const Task& task)
{
    IsolationTree tree;
    std::queue<Branch> waiting;
    for (waiting.push({rows, indices(points.columns())}); !waiting.empty(); waiting.pop()) {
        task.check();
        Branch& branch = waiting.front();
        const int depth = tree.m_depths[tree.m_nodes.size()];
        const std::optional<AxisCut> cut =
            depth < depthLimit ? drawCut(points, branch, random) : std::nullopt;
        if (!cut) {
            tree.addLeaf(static_cast<float>(depth + meanIsolationDepth(branch.rows.size())));
            continue;
        }
        tree.addCut(cut->axis, cut->value);
        const auto above = std::partition(branch.rows.begin(), branch.rows.end(), [&](std::uint32_t row) {
            return points.row(row)[cut->axis] <= cut->value;
        });
        waiting.push({{branch.rows.begin(), above}, branch.axes});
        waiting.push({{above, branch.rows.end()}, std::move(branch.axes)});
    }
    return tree;
}

void IsolationTree::addCut(std::uint32_t axis, float cut)
{
    const int childDepth = m_depths[m_nodes.size()] + 1;
    m_nodes.push_back({axis, cut, static_cast<std::uint32_t>(m_depths.size()), 0});
    m_depths.insert(m_depths.end(), 2, childDepth);
}

void IsolationTree::addLeaf(float pathLength)
{
    m_nodes.push_back({0, HUGE_VALF, static_cast<std::uint32_t>(m_nodes.size()), pathLength});
}

void IsolationTree::addPathLengths(const Matrix& tile, std::span<float, tileRows> sums) const
{
    // Each step waits for the one before, so several rows walk side by side.
    constexpr std::size_t abreast = 8;
    static_assert(tileRows % abreast == 0);

    const std::size_t width = tile.columns();
    for (std::size_t first = 0; first < tileRows; first += abreast) {
        const float* values = tile.row(first).data();
        std::array<std::uint32_t, abreast> places{};
        for (int step = m_depths.back(); step > 0; --step) {
#pragma GCC unroll 8
            for (std::size_t row = 0; row < abreast; ++row) {
                const Node& node = m_nodes[places[row]];
                places[row] = node.next + (values[row * width + node.axis] > node.cut ? 1 : 0);
            }
        }
        for (std::size_t row = 0; row < abreast; ++row)
            sums[first + row] += m_nodes[places[row]].pathLength;
    }
}

QCborValue IsolationTree::save() const
{
    Matrix saved(m_nodes.size(), 2);
    for (std::size_t index = 0; index < m_nodes.size(); ++index) {
        const Node& node = m_nodes[index];
        const bool isLeaf = node.next == index;
        saved.row(index)[0] = isLeaf ? leafMark : static_cast<float>(node.axis);
        saved.row(index)[1] = isLeaf ? node.pathLength : node.cut;
    }
    return toCbor(saved);
}

IsolationTree IsolationTree::load(const QCborValue& saved, std::size_t width)
{
    const Matrix nodes = matrixFrom(saved, 2);
    IsolationTree tree;
    for (std::size_t index = 0; index < nodes.rows(); ++index) {
        const double axis = nodes.row(index)[0];
        const float value = nodes.row(index)[1];
        expectIntact(index < tree.m_depths.size());
        if (axis == leafMark) {
            expectIntact(value >= 0);
            tree.addLeaf(value);
        } else {
            expectIntact(axis >= 0 && axis < static_cast<double>(width) && axis == std::floor(axis));
            tree.addCut(static_cast<std::uint32_t>(axis), value);
        }
    }
    expectIntact(tree.m_nodes.size() == tree.m_depths.size() && tree.m_depths.back() <= deepest);
    return tree;
}

} // namespace flowsieve
