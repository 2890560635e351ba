#include "core/features/column_profile.h"

#include "core/base/random.h"
#include "core/base/tr.h"
#include "core/features/encoding.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace flowsieve {

namespace {

constexpr std::size_t shownBins = 24;

/// A number for each sampled row, by which rows are grouped.
using Binned = std::vector<std::uint32_t>;

void describeNumbers(const Column& column, ColumnProfile& profile)
{
    bool hasInfinity = false;
    for (const double cell : column.numbers) {
        if (std::isfinite(cell)) {
            profile.lowest = std::fmin(profile.lowest, cell);
            profile.highest = std::fmax(profile.highest, cell);
        }
        profile.missing += std::isnan(cell);
        hasInfinity |= std::isinf(cell);
    }
    profile.isConstant = std::isnan(profile.lowest)
                         || (profile.lowest == profile.highest && profile.missing == 0 && !hasInfinity);
}

void describeText(const Column& column, ColumnProfile& profile)
{
    const TextLevels& levels = column.text.levels();
    const auto empty = static_cast<TextCells::Code>(std::ranges::find(levels, "") - levels.begin());
    profile.missing = std::ranges::count(column.text.codes(), empty);
    profile.levels = levels.size() - (empty < levels.size());
    profile.isConstant = levels.size() <= 1;
}

Binned binsByValue(const Column& column, const Rows& sample, const ColumnProfile& profile)
{
    const auto scaled = [&](double cell) { return column.field.role == Role::Time ? cell : signedLog(cell); };
    const double low = scaled(profile.lowest);
    const double span = scaled(profile.highest) - low;
    Binned bins(sample.size());
    std::ranges::transform(sample, bins.begin(), [&](Row row) {
        const double share = (scaled(column.numbers[row]) - low) / span;
        return share > 0 ? static_cast<std::uint32_t>(std::min(share * shownBins, shownBins - 1.0)) : 0;
    });
    return bins;
}

/// Bins of about equal size, however skewed the numbers are. Equal numbers share a bin.
Binned binsByRank(const Column& column, const Rows& sample)
{
    const auto cellOf = [&](Row row) { return std::fmax(column.numbers[row], -HUGE_VAL); };
    std::vector<double> sorted(sample.size());
    std::ranges::transform(sample, sorted.begin(), cellOf);
    std::ranges::sort(sorted);
    std::vector<double> edges;
    for (std::size_t index = 0; index < sorted.size();
         index += std::max<std::size_t>(sorted.size() / 256, 10))
        edges.push_back(sorted[index]);

    Binned bins(sample.size());
    std::ranges::transform(sample, bins.begin(), [&](Row row) {
        const auto edge = std::ranges::lower_bound(edges, cellOf(row));
        return static_cast<std::uint32_t>(2 * (edge - edges.begin())
                                          + (edge != edges.end() && *edge == cellOf(row)));
    });
    return bins;
}

Binned binsByFrequency(const Column& column, const Rows& sample)
{
    std::vector<std::size_t> counts(column.text.levels().size());
    for (const Row row : sample)
        ++counts[column.text.codes()[row]];
    std::vector<std::uint32_t> byFrequency = indices(counts.size());
    std::ranges::stable_sort(byFrequency, std::greater(), [&](std::uint32_t code) { return counts[code]; });
    std::vector<std::uint32_t> rankOf(counts.size());
    for (std::uint32_t rank = 0; rank < byFrequency.size(); ++rank)
        rankOf[byFrequency[rank]] = rank;

    Binned bins(sample.size());
    std::ranges::transform(sample, bins.begin(), [&](Row row) { return rankOf[column.text.codes()[row]]; });
    return bins;
}

/// Every other row makes the rule: a bin means attack if it holds more of the attacks than of the benign
/// rows.
std::optional<double> accuracyOfRule(const Binned& bins, const Rows& sample, const Table& table)
{
    constexpr double fewestOfALabel = 15;
    using Counts = std::array<std::array<double, 3>, 2>; // by half, then label
    std::unordered_map<std::uint32_t, Counts> byBin;
    Counts totals{};
    for (std::size_t index = 0; index < sample.size(); ++index) {
        const std::size_t half = mix(0, index) % 2;
        const auto label = static_cast<std::size_t>(table.labels[sample[index]]);
        ++byBin[bins[index]][half][label];
        ++totals[half][label];
    }
    if (std::min({totals[0][0], totals[0][1], totals[1][0], totals[1][1]}) < fewestOfALabel)
        return std::nullopt;
    double accuracy = 0;
    for (const auto& [bin, counts] : byBin) {
        const std::size_t guess = counts[0][1] / totals[0][1] > counts[0][0] / totals[0][0] ? 1 : 0;
        accuracy += counts[1][guess] / totals[1][guess] / 2;
    }
    return accuracy;
}

/// The same for the best single threshold, which is too simple a rule to need rows held out.
double accuracyOfThreshold(const Column& column, Rows sample, const Table& table)
{
    const auto cellOf = [&](Row row) { return std::fmax(column.numbers[row], -HUGE_VAL); };
    std::ranges::sort(sample, {}, cellOf);
    const std::array steps{1 / static_cast<double>(table.rowsLabelled(Label::Benign, sample).size()),
                           -1 / static_cast<double>(table.rowsLabelled(Label::Attack, sample).size()), 0.0};
    double gap = 0;
    double widest = 0;
    for (std::size_t index = 0; index + 1 < sample.size(); ++index) {
        gap += steps[static_cast<std::size_t>(table.labels[sample[index]])];
        if (cellOf(sample[index]) != cellOf(sample[index + 1]))
            widest = std::max(widest, std::abs(gap));
    }
    return (1 + widest) / 2;
}

ColumnProfile profileOf(const Column& column, const Rows& sample, const Table& table)
{
    ColumnProfile profile;
    const bool numbers = column.field.storage() == Storage::Numbers;
    numbers ? describeNumbers(column, profile) : describeText(column, profile);

    const Binned bins = numbers ? binsByValue(column, sample, profile) : binsByFrequency(column, sample);
    for (std::size_t index = 0; index < sample.size(); ++index) {
        std::vector<qint64>& counts = profile.bins[static_cast<std::size_t>(table.labels[sample[index]])];
        counts.resize(shownBins);
        ++counts[std::min<std::size_t>(bins[index], shownBins - 1)];
    }
    if (column.field.isFeature() && table.isLabelled())
        profile.accuracyAlone = accuracyOfRule(numbers ? binsByRank(column, sample) : bins, sample, table);
    if (numbers && profile.accuracyAlone)
        profile.accuracyAlone = std::max(*profile.accuracyAlone, accuracyOfThreshold(column, sample, table));
    return profile;
}

} // namespace

std::vector<ColumnProfile> profileColumns(const Table& table, Task& task)
{
    // Each label is sampled on its own, so that a rare one is seen too.
    constexpr std::size_t mostOfALabel = 10'000;
    Random random(table.rowCount());
    Rows sample;
    for (const Label label : {Label::Benign, Label::Attack, Label::Unknown})
        std::ranges::copy(
            sampleOf(table.rowsLabelled(label, indices(table.rowCount())), mostOfALabel, random),
            std::back_inserter(sample));

    std::vector<ColumnProfile> profiles;
    for (const Column& column : table.columns) {
        task.report(static_cast<double>(profiles.size()) / static_cast<double>(table.columns.size()));
        profiles.push_back(profileOf(column, sample, table));
    }
    return profiles;
}

QStringList giveawayNotes(std::span<const Field> fields, std::span<const ColumnProfile> profiles)
{
    QStringList names;
    for (std::size_t index = 0; index < profiles.size(); ++index) {
        if (profiles[index].givesLabelAway())
            names.append(fields[index].name);
    }
    if (names.isEmpty())
        return {};
    return {
        Tr::tr("Each of these columns gives the label away by itself, so results may flatter a detector: %1.")
            .arg(names.join(u", "))};
}

} // namespace flowsieve
