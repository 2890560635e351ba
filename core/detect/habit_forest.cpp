#include "core/detect/habit_forest.h"

#include "core/numeric/cbor.h"

#include <algorithm>

namespace flowsieve {

namespace {

constexpr std::array forestGrains{Grain::Fine, Grain::Coarse, Grain::Wide};
constexpr std::size_t smallestLeaf = 3;
constexpr std::size_t mostSampledRows = 20'000;

} // namespace

HabitForest::HabitForest(const FeatureRows& rows, std::size_t fewestLeafRows, Random& random, Task task)
    : m_fields(rows.numbers.columns() + rows.categories)
{
    const Matrix fields = fieldsOf(rows);
    const HabitTree::Examples examples{fields, rows.categories, std::max(fewestLeafRows, smallestLeaf)};
    for (const Grain grain : forestGrains) {
        for (std::size_t field = 0; FieldBins & bins : binsOfFields(fields, rows.categories, grain)) {
            task.report(static_cast<double>(m_trees.size())
                        / static_cast<double>(forestGrains.size() * m_fields));
            m_trees.push_back(HabitTree::grow(examples, field++, std::move(bins), random));
        }
    }
}

HabitForest HabitForest::ofHabits(const FeatureRows& rows, Random& random, Task task)
{
    return {rows, rows.rows() / 4000, random, task.part(1)};
}

HabitForest HabitForest::ofNorms(const FeatureRows& rows, std::span<const std::uint32_t> confirmed,
                                 Random& random, Task task)
{
    const std::vector<std::uint32_t> sample = sampleOf(indices(rows.rows()), mostSampledRows, random);
    std::vector<std::uint32_t> usual = strangestFirst(rows.select(sample), random, task.part(0.5));
    usual.erase(usual.begin(), usual.begin() + std::ssize(usual) / 50);
    std::ranges::sort(usual);
    std::ranges::transform(usual, usual.begin(), [&](std::uint32_t place) { return sample[place]; });
    std::vector<std::uint32_t> learnt;
    std::ranges::set_union(usual, confirmed, std::back_inserter(learnt));
    return {rows.select(learnt), learnt.size() / 1000, random, task.part(0.5)};
}

std::vector<std::uint32_t> HabitForest::strangestFirst(const FeatureRows& rows, Random& random, Task task)
{
    const FeatureRows sample = rows.select(sampleOf(indices(rows.rows()), mostSampledRows, random));
    const HabitForest broad(sample, sample.rows() * 3 / 100, random, task.part(0.6));
    const std::vector<float> scores = broad.scoresOf(rows, task.part(0.4));
    std::vector<std::uint32_t> order = indices(rows.rows());
    std::ranges::stable_sort(order, std::greater(), [&](std::uint32_t row) { return scores[row]; });
    return order;
}

void HabitForest::score(const Inputs& tile, std::span<float> scores) const
{
    // Every row has many small surprises, so those count for next to nothing.
    constexpr int usualSurprise = 2 * HabitTree::stepsPerNat;
    constexpr int largeWeight = 50;

    const Matrix fields = fieldsOf(tile.features);
    expectIntact(fields.rows() == m_fields);
    std::array<int, tileRows> sums{};
    for (const HabitTree& tree : m_trees) {
        std::ranges::transform(sums, tree.surprisesOf(fields), sums.begin(), [](int sum, int surprise) {
            return sum + std::max(largeWeight * (surprise - usualSurprise), surprise);
        });
    }
    std::ranges::transform(sums, scores.begin(), [](int sum) {
        return static_cast<float>(sum) / (largeWeight * HabitTree::stepsPerNat);
    });
}

std::vector<float> HabitForest::scoresOf(const FeatureRows& rows, Task task) const
{
    return scoreAll({rows, Matrix(rows.rows(), 0)}, task);
}

QCborMap HabitForest::save() const
{
    QCborArray trees;
    for (const HabitTree& tree : m_trees)
        trees.append(tree.save());
    return {{"fields", static_cast<qint64>(m_fields)}, {"trees", trees}};
}

std::unique_ptr<Scorer> HabitForest::load(const QCborMap& saved, InputShape shape)
{
    HabitForest forest;
    forest.m_fields = countFrom(saved["fields"], 1, shape.features);
    for (const QCborValue tree : saved["trees"].toArray())
        forest.m_trees.push_back(HabitTree::load(tree, forest.m_fields));
    expectIntact(forest.m_trees.size() == forestGrains.size() * forest.m_fields);
    return std::make_unique<HabitForest>(std::move(forest));
}

} // namespace flowsieve
