#include "core/detect/habit_tree.h"

#include "core/numeric/cbor.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <optional>
#include <utility>

namespace flowsieve {

namespace {

constexpr int deepestHabit = 24;
constexpr std::size_t mostHabitSplits = 8000;
constexpr int splitsTried = 6;
constexpr std::size_t mostJudgingRows = 256;
constexpr double smallestGain = 3; ///< In nats, over the rows that judge a split.

using BinCounts = std::vector<std::uint32_t>;

/// The entropy of the bins times their rows, for at most mostJudgingRows rows.
double disorderOf(const BinCounts& counts)
{
    static const auto timesLog = [] {
        std::array<double, mostJudgingRows + 1> table{};
        for (std::size_t count = 1; count < table.size(); ++count)
            table[count] = static_cast<double>(count) * std::log(count);
        return table;
    }();
    std::size_t rows = 0;
    double sum = 0;
    for (const std::uint32_t count : counts) {
        rows += count;
        sum += timesLog[count];
    }
    return timesLog[rows] - sum;
}

/// A bin's chance is the share of rows in bins that are no more common. Half a row for each bin is set aside
/// for bins not yet seen, as in escape method D of PPM (Howard 1993).
std::vector<HabitTree::Surprise> surprisesFrom(const BinCounts& counts)
{
    BinCounts seen = counts;
    std::erase(seen, 0U);
    std::ranges::sort(seen);
    BinCounts asRare(seen.size() + 1);
    std::partial_sum(seen.begin(), seen.end(), asRare.begin() + 1);

    const float unseen = static_cast<float>(seen.size()) / 2;
    const auto surpriseOf = [&](std::uint32_t rows) {
        const float nats =
            std::log((static_cast<float>(asRare.back()) + unseen) / (static_cast<float>(rows) + unseen));
        return static_cast<HabitTree::Surprise>(std::min(std::lround(nats * HabitTree::stepsPerNat), 255L));
    };
    std::vector surprises(counts.size(), surpriseOf(0));
    for (std::size_t bin = 0; bin < counts.size(); ++bin) {
        if (counts[bin] > 0)
            surprises[bin] = surpriseOf(asRare[std::ranges::upper_bound(seen, counts[bin]) - seen.begin()]);
    }
    return surprises;
}

} // namespace

class HabitTree::Growth
{
public:
    Growth(HabitTree& tree, const Examples& examples, Random& random)
        : m_tree(tree)
        , m_examples(examples)
        , m_random(random)
        , m_binOfRow(examples.fields.columns())
    {
        tree.m_bins.assign(examples.fields.row(tree.m_foretold), m_binOfRow);
    }

    /// A bin that a larger group of rows above never had keeps the surprise that it had there: `least`.
    Link add(std::span<std::uint32_t> rows, std::vector<Surprise> least, int depth)
    {
        const BinCounts counts = countsOf(rows);
        std::vector<Surprise> surprises = surprisesFrom(counts);
        for (std::size_t bin = 0; bin < counts.size(); ++bin) {
            if (counts[bin] == 0)
                surprises[bin] = least[bin] = std::max(least[bin], surprises[bin]);
        }
        const bool mayGrow = depth < deepestHabit && m_tree.m_splits.size() < mostHabitSplits
                             && rows.size() >= 2 * m_examples.fewestLeafRows
                             && std::ranges::max(counts) < rows.size();
        const std::optional<Split> split = mayGrow ? bestSplit(rows) : std::nullopt;
        if (!split) {
            const std::size_t leaf = m_tree.m_surprises.size() / surprises.size();
            m_tree.m_surprises.insert(m_tree.m_surprises.end(), surprises.begin(), surprises.end());
            return static_cast<Link>(~leaf);
        }
        const std::size_t index = m_tree.m_splits.size();
        m_tree.m_splits.push_back(*split);
        const std::size_t inside = moveToFront(rows, *split);
        const std::array next{add(rows.subspan(inside), least, depth + 1),
                              add(rows.first(inside), least, depth + 1)};
        m_tree.m_splits[index].next = next;
        return static_cast<Link>(index);
    }

private:
    std::size_t draw(std::size_t count) { return m_random() % count; }

    BinCounts countsOf(std::span<const std::uint32_t> rows) const
    {
        BinCounts counts(m_tree.m_bins.size());
        for (const std::uint32_t row : rows)
            ++counts[m_binOfRow[row]];
        return counts;
    }

    /// std::partition, without a branch that cannot be foreseen. Returns how many rows are in the range.
    std::size_t moveToFront(std::span<std::uint32_t> rows, const Split& split) const
    {
        const std::span values = m_examples.fields.row(split.field);
        std::size_t inside = 0;
        for (std::uint32_t& row : rows) {
            const bool included = split.includes(values[row]);
            std::swap(row, rows[inside]);
            inside += included ? 1 : 0;
        }
        return inside;
    }

    /// Up to some row's value, or exactly that value.
    Split randomSplit(std::span<const std::uint32_t> rows)
    {
        const Matrix& fields = m_examples.fields;
        const std::size_t field = draw(fields.rows());
        const float value = fields.row(field)[rows[draw(rows.size())]];
        const bool isExact = field + m_examples.categories >= fields.rows() || draw(4) == 0;
        return {isExact ? value : std::numeric_limits<float>::lowest(), value,
                static_cast<std::uint32_t>(field)};
    }

    std::optional<Split> bestSplit(std::span<const std::uint32_t> rows)
    {
        std::vector<std::uint32_t> judges(std::min(rows.size(), mostJudgingRows));
        for (std::size_t index = 0; index < judges.size(); ++index)
            judges[index] = rows[judges.size() < rows.size() ? draw(rows.size()) : index];
        const BinCounts all = countsOf(judges);

        std::optional<Split> best;
        double leastDisorder = disorderOf(all) - smallestGain;
        for (int attempt = 0; attempt < splitsTried; ++attempt) {
            const Split split = randomSplit(judges);
            const std::size_t inside = split.field == m_tree.m_foretold ? 0 : moveToFront(judges, split);
            const std::size_t smaller = std::min(inside, judges.size() - inside);
            if (smaller * rows.size() < m_examples.fewestLeafRows * judges.size())
                continue;
            BinCounts counts = countsOf(std::span(judges).first(inside));
            double disorder = disorderOf(counts);
            std::ranges::transform(all, counts, counts.begin(), std::minus());
            disorder += disorderOf(counts);
            if (disorder < leastDisorder) {
                leastDisorder = disorder;
                best = split;
            }
        }
        return best;
    }

    HabitTree& m_tree;
    const Examples& m_examples;
    Random& m_random;
    std::vector<Bin> m_binOfRow;
};

HabitTree::HabitTree(std::size_t foretold, FieldBins bins)
    : m_foretold(foretold)
    , m_bins(std::move(bins))
{}

HabitTree HabitTree::grow(const Examples& examples, std::size_t foretold, FieldBins bins, Random& random)
{
    HabitTree tree(foretold, std::move(bins));
    std::vector<std::uint32_t> rows = indices(examples.fields.columns());
    Growth(tree, examples, random).add(rows, std::vector<Surprise>(tree.m_bins.size()), 0);
    return tree;
}

std::array<HabitTree::Surprise, tileRows> HabitTree::surprisesOf(const Matrix& tile) const
{
    // All rows take one step at a time, so that no step waits for another.
    struct Walker
    {
        std::uint32_t row;
        std::int32_t place;
    };
    std::array<Link, tileRows> leaves{};
    leaves.fill(~0);
    std::array<Walker, tileRows> walkers{};
    for (std::uint32_t row = 0; row < tileRows; ++row)
        walkers[row].row = row;
    const float* values = tile.values().data();
    const Split* splits = m_splits.data();
    for (std::size_t count = m_splits.empty() ? 0 : tileRows; count > 0;) {
        for (const auto [row, place] : std::span(walkers).first(std::exchange(count, 0))) {
            const Split& split = splits[place];
            const Link next = split.next[split.includes(values[split.field * tileRows + row]) ? 1 : 0];
            leaves[row] = next;
            walkers[count] = {row, next};
            count += next >= 0 ? 1 : 0;
        }
    }

    std::array<Bin, tileRows> bins{};
    m_bins.assign(tile.row(m_foretold), bins);
    std::array<Surprise, tileRows> surprises{};
    const std::size_t binCount = m_bins.size();
    for (std::size_t row = 0; row < tileRows; ++row)
        surprises[row] = m_surprises[~leaves[row] * binCount + bins[row]];
    return surprises;
}

QCborMap HabitTree::save() const
{
    std::vector<float> splits;
    for (const Split& split : m_splits) {
        splits.insert(splits.end(), {split.low, split.high, static_cast<float>(split.field),
                                     static_cast<float>(split.next[0]), static_cast<float>(split.next[1])});
    }
    return {{"field", static_cast<qint64>(m_foretold)},
            {"bins", m_bins.save()},
            {"splits", toCbor(splits)},
            {"surprises", toCbor(m_surprises)}};
}

HabitTree HabitTree::load(const QCborValue& saved, std::size_t fields)
{
    constexpr std::size_t numbersInSplit = 5;
    HabitTree tree(countFrom(saved["field"], 0, fields - 1), FieldBins::load(saved["bins"]));
    const std::vector<float> numbers = floatsFrom(saved["splits"]);
    const std::size_t splits = numbers.size() / numbersInSplit;
    tree.m_surprises = bytesFrom(saved["surprises"]);
    expectIntact(splits <= mostHabitSplits && tree.m_surprises.size() == (splits + 1) * tree.m_bins.size());

    const auto within = [](float number, double lowest, std::size_t end) {
        expectIntact(number >= lowest && number < static_cast<double>(end));
        return number;
    };
    for (std::size_t index = 0; index < splits; ++index) {
        const std::span cells = std::span(numbers).subspan(index * numbersInSplit);
        const auto linkFrom = [&](float number) {
            const auto link = static_cast<Link>(within(number, -1 - static_cast<double>(splits), splits));
            expectIntact(link < 0 || std::cmp_greater(link, index));
            return link;
        };
        tree.m_splits.push_back({cells[0],
                                 cells[1],
                                 static_cast<std::uint32_t>(within(cells[2], 0, fields)),
                                 {linkFrom(cells[3]), linkFrom(cells[4])}});
    }
    return tree;
}

} // namespace flowsieve
