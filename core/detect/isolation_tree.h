// One tree of an isolation forest (Liu, Ting and Zhou 2008): random cuts, which set strange rows apart early.
#pragma once

#include "core/base/random.h"
#include "core/base/task.h"
#include "core/numeric/matrix.h"

#include <QCborValue>

namespace flowsieve {

/// c(n): the mean depth at which a tree that is grown in full isolates one of n rows.
double meanIsolationDepth(std::size_t rows);

class IsolationTree
{
public:
    static constexpr int deepest = 32;

    static IsolationTree grow(const Matrix& points, std::vector<std::uint32_t> rows, int depthLimit,
                              Random& random, const Task& task);

    /// Adds to each row's sum the depth of its leaf, and c(n) for the n training rows that share the leaf.
    void addPathLengths(const Matrix& tile, std::span<float, tileRows> sums) const;

    QCborValue save() const;
    static IsolationTree load(const QCborValue& saved, std::size_t width);

private:
    /// A row above the cut goes to the node after `next`. A leaf leads back to itself, so that all rows can
    /// take the same number of steps, without a branch.
    struct Node
    {
        std::uint32_t axis;
        float cut;
        std::uint32_t next;
        float pathLength; ///< Of a leaf.
    };

    // Nodes are added level by level, which fixes where each one's children are.
    void addCut(std::uint32_t axis, float cut);
    void addLeaf(float pathLength);

    std::vector<Node> m_nodes;
    std::vector<int> m_depths{0}; ///< Of every node that has been added or is still to come.
};

} // namespace flowsieve
