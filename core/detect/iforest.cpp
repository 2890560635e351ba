// The isolation forest. Its score is 2^(-h / c(n)), for the mean path length h in trees of n rows each.
#include "core/detect/isolation_tree.h"
#include "core/detect/scorer.h"
#include "core/numeric/cbor.h"

#include <algorithm>
#include <cmath>

namespace flowsieve {

namespace {

constexpr Parameter treesParameter{"trees",
                                   TR_NOOP("Trees"),
                                   TR_NOOP("More trees give steadier scores, and take longer."),
                                   Parameter::Whole,
                                   100,
                                   1,
                                   1000};
constexpr Parameter treeRowsParameter{
    "tree-rows",
    TR_NOOP("Rows per tree"),
    TR_NOOP("Each tree grows on its own random sample of this many training rows."),
    Parameter::Whole,
    256,
    2,
    100'000};
constexpr Parameter treeDepthParameter{
    "tree-depth",
    TR_NOOP("Tree depth"),
    TR_NOOP("The most cuts from a tree's root to a leaf. 0 means log₂ of its rows, rounded up."),
    Parameter::Whole,
    0,
    0,
    IsolationTree::deepest};

class IsolationForest : public Scorer
{
public:
    IsolationForest(std::vector<IsolationTree> trees, std::size_t treeRows)
        : m_trees(std::move(trees))
        , m_treeRows(treeRows)
    {}

    void score(const Inputs& tile, std::span<float> scores) const override
    {
        std::ranges::fill(scores, 0.0F);
        for (const IsolationTree& tree : m_trees)
            tree.addPathLengths(tile.points, scores.first<tileRows>());
        const double typicalSum = static_cast<double>(m_trees.size()) * meanIsolationDepth(m_treeRows);
        for (float& value : scores)
            value = static_cast<float>(std::exp2(-value / typicalSum));
    }

    QCborMap save() const override
    {
        QCborArray trees;
        for (const IsolationTree& tree : m_trees)
            trees.append(tree.save());
        return {{"trees", trees}, {"tree_rows", static_cast<qint64>(m_treeRows)}};
    }

    static FittedScorer fit(const TrainingSet& training, Task& task)
    {
        const std::vector<std::uint32_t> all = indices(training.points.rows());
        const std::size_t rows = std::min<std::size_t>(training.values.whole(treeRowsParameter), all.size());
        const int chosenDepth = training.values.whole(treeDepthParameter);
        const int depth = chosenDepth > 0 ? chosenDepth : static_cast<int>(std::ceil(std::log2(rows)));

        Random random(training.seed);
        std::vector<IsolationTree> trees;
        for (const int count = training.values.whole(treesParameter); std::ssize(trees) < count;) {
            task.report(static_cast<double>(trees.size()) / count);
            trees.push_back(
                IsolationTree::grow(training.points, sampleOf(all, rows, random), depth, random, task));
        }
        return {std::make_unique<IsolationForest>(std::move(trees), rows)};
    }

    static std::unique_ptr<Scorer> load(const QCborMap& saved, InputShape shape)
    {
        std::vector<IsolationTree> trees;
        for (const QCborValue tree : saved["trees"].toArray())
            trees.push_back(IsolationTree::load(tree, shape.points));
        expectIntact(!trees.empty());
        return std::make_unique<IsolationForest>(
            std::move(trees),
            countFrom(saved["tree_rows"], 2, static_cast<std::size_t>(treeRowsParameter.maximum)));
    }

private:
    std::vector<IsolationTree> m_trees;
    std::size_t m_treeRows;
};

} // namespace

ScorerKind iforestKind()
{
    return {
        .name = "iforest",
        .title = TR_NOOP("Isolation forest"),
        .help = TR_NOOP("Flags rows that a few random cuts set apart from the rest."),
        .regime = Regime::BenignOnly,
        .space = Space::Latent,
        .worksInBothSpaces = true,
        .parameters = {&treesParameter, &treeRowsParameter, &treeDepthParameter},
        .cost = 1,
        .fit = IsolationForest::fit,
        .load = IsolationForest::load,
    };
}

} // namespace flowsieve
