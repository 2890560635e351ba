#include "core/detect/imbalance.h"

#include "core/detect/row_coordinates.h"

#include <algorithm>
#include <cmath>

namespace flowsieve {

namespace {

std::size_t drawBelow(std::size_t count, Random& random)
{
    return std::uniform_int_distribution<std::size_t>(0, count - 1)(random);
}

/// For each row, up to five of the others. A row that is alone has only itself.
std::vector<std::vector<Neighbour>> nearestOthers(const FeatureRows& rows, const Task& task)
{
    constexpr std::size_t neighbours = 5;
    const NeighbourTree tree = treeOfCoordinates(coordinatesOf(rows), rows.categories);
    std::vector others(rows.rows(), std::vector<Neighbour>(std::min(neighbours + 1, rows.rows())));
    for (std::size_t row = 0; row < rows.rows(); ++row) {
        task.check();
        tree.find(tree.points().row(row), others[row]);
        if (rows.rows() > 1)
            others[row].erase(others[row].begin());
    }
    return others;
}

/// A new row's numbers lie between those of two neighbours. Its categories are all those of the nearer of the
/// two, since half a protocol means nothing, and levels mixed from both may never occur together.
void addSynthetic(Examples& examples, std::span<const std::uint32_t> rare, std::size_t count, Random& random,
                  const Task& task)
{
    const FeatureRows parents = examples.features.select(rare);
    const std::vector<std::vector<Neighbour>> others = nearestOthers(parents, task);
    FeatureRows& features = examples.features;
    std::vector<float> numbers(features.numbers.values().begin(), features.numbers.values().end());
    for (std::size_t made = 0; made < count; ++made) {
        const std::size_t from = drawBelow(parents.rows(), random);
        const std::size_t to = others[from][drawBelow(others[from].size(), random)].point;
        const float way = std::uniform_real_distribution<float>()(random);
        std::ranges::transform(parents.numbers.row(from), parents.numbers.row(to),
                               std::back_inserter(numbers),
                               [way](float start, float end) { return std::lerp(start, end, way); });
        std::ranges::copy(parents.hotOf(way < 0.5F ? from : to), std::back_inserter(features.hot));
    }
    features.numbers = Matrix(features.rows() + count, features.numbers.columns(), std::move(numbers));
    examples.labels.resize(features.rows(), Label{examples.labels[rare.front()]});
    examples.weights.resize(features.rows(), 1);
}

void weighLabelsEqually(Examples& examples)
{
    for (const Label label : {Label::Benign, Label::Attack}) {
        const std::vector<std::uint32_t> rows = examples.rowsWith(label);
        double total = 0;
        for (const std::uint32_t row : rows)
            total += examples.weights[row];
        for (const std::uint32_t row : rows)
            examples.weights[row] /= 2 * total;
    }
}

} // namespace

Examples Examples::from(const TrainingSet& training)
{
    return {training.sparsePoints(),
            {training.labels.begin(), training.labels.end()},
            std::vector<double>(training.labels.size(), 1)};
}

Examples Examples::select(std::span<const std::uint32_t> rows) const
{
    Examples selected{features.select(rows)};
    for (const std::uint32_t row : rows) {
        selected.labels.push_back(labels[row]);
        selected.weights.push_back(weights[row]);
    }
    return selected;
}

std::vector<std::uint32_t> Examples::rowsWith(Label label) const
{
    std::vector<std::uint32_t> rows = indices(labels.size());
    std::erase_if(rows, [&](std::uint32_t row) { return labels[row] != label; });
    return rows;
}

Examples balanced(Examples examples, Imbalance method, Random& random, const Task& task)
{
    std::vector<std::uint32_t> rare = examples.rowsWith(Label::Attack);
    std::vector<std::uint32_t> common = examples.rowsWith(Label::Benign);
    if (rare.size() > common.size())
        std::swap(rare, common);
    const std::size_t shortfall = common.size() - rare.size();

    switch (method) {
    case Imbalance::Weights:
        break;
    case Imbalance::Under: {
        std::vector<std::uint32_t> kept;
        std::ranges::merge(rare, sampleOf(common, rare.size(), random), std::back_inserter(kept));
        examples = examples.select(kept);
        break;
    }
    case Imbalance::Over:
        // To a fit, a copy of a row is the same as more weight on it.
        for (std::size_t drawn = 0; drawn < shortfall; ++drawn)
            ++examples.weights[rare[drawBelow(rare.size(), random)]];
        break;
    case Imbalance::Smote:
        addSynthetic(examples, rare, shortfall, random, task);
        break;
    }
    weighLabelsEqually(examples);
    return examples;
}

QStringList notesOn(Imbalance method)
{
    switch (method) {
    case Imbalance::Weights:
        return {};
    case Imbalance::Under:
        return {
            Tr::tr("Supervised training kept a random sample of the commoner label, as large as the rarer.")};
    case Imbalance::Over:
        return {
            Tr::tr("Supervised training repeated random rows of the rarer label, to match the commoner.")};
    case Imbalance::Smote:
        return {
            Tr::tr("Supervised training added synthetic rows of the rarer label, to match the commoner.")};
    }
    Q_UNREACHABLE();
}

} // namespace flowsieve
