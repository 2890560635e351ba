#include "core/triage/timeline.h"

#include "core/features/row_times.h"
#include "core/filter/filter.h"
#include "core/filter/tokens.h"
#include "core/triage/flow_filters.h"

#include <algorithm>
#include <cmath>

namespace flowsieve {

namespace {

/// The earliest and the latest time, leaving out those far from all others, such as the year 1970.
std::optional<std::pair<double, double>> usualRangeOf(const NumberCells& times)
{
    constexpr std::size_t sampleSize = 2000;
    std::vector<double> sample;
    for (std::size_t row = 0; row < times.size(); row += times.size() / sampleSize + 1) {
        if (std::isfinite(times[row]))
            sample.push_back(times[row]);
    }
    if (sample.empty())
        return std::nullopt;
    std::ranges::sort(sample);
    double low = sample[sample.size() / 50];
    double high = sample[sample.size() - 1 - sample.size() / 50];
    const double reach = 2 * (high - low);
    for (const double least = low - reach, most = high + reach; const double time : times) {
        if (time >= least && time <= most) {
            low = std::min(low, time);
            high = std::max(high, time);
        }
    }
    return std::pair(low, high);
}

/// Rows are named by their files and lines.
QString filterForStretch(const Table& flows, std::size_t first, std::size_t end)
{
    const auto& files = flows.files.codes();
    QStringList stretches;
    for (std::size_t row = first; row < end;) {
        const std::size_t from = row;
        while (row < end && files[row] == files[from])
            ++row;
        QString stretch =
            QStringLiteral("line >= %1 and line <= %2").arg(flows.lines[from]).arg(flows.lines[row - 1]);
        if (flows.files.levels().size() > 1) {
            const QString file = toQString(flows.files.levels()[files[from]]);
            stretch = narrowedFilter(filterForValue({"file", FilterField::Text}, file), stretch);
        }
        stretches.append(stretch);
    }
    return stretches.join(u" or ");
}

} // namespace

Timeline Timeline::of(const Table& flows, std::span<const Row> all, std::span<const Row> flagged)
{
    constexpr int mostBins = 170; // a week by the hour
    const Column* clock = timeColumnOf(flows);
    const auto times = clock ? usualRangeOf(clock->numbers) : std::nullopt;
    const auto [low, high] = times.value_or(std::pair(0.0, static_cast<double>(flows.rowCount()) - 1));

    Timeline timeline{.hasTimes = times.has_value()};
    timeline.step = timeline.roundLength((high - low) / mostBins);
    timeline.start = std::floor(low / timeline.step) * timeline.step;
    const double lastBin =
        std::clamp<double>(std::floor((high - timeline.start) / timeline.step), 0, mostBins);
    const auto count = [&](std::span<const Row> rows) {
        std::vector<qint64> bins(static_cast<std::size_t>(lastBin) + 1);
        for (const Row row : rows) {
            const double bin = ((times ? clock->numbers[row] : row) - timeline.start) / timeline.step;
            if (!std::isnan(bin))
                ++bins[static_cast<std::size_t>(std::clamp(bin, 0.0, lastBin))];
        }
        return bins;
    };
    timeline.all = count(all);
    timeline.flagged = count(flagged);
    return timeline;
}

double Timeline::roundLength(double length) const
{
    constexpr double day = 86'400;
    constexpr auto withinADay = std::to_array<double>(
        {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10'800, 21'600, 43'200});
    if (hasTimes && length <= withinADay.back())
        return *std::ranges::lower_bound(withinADay, length);
    const double unit = hasTimes ? day : 1;
    const double power = unit * std::pow(10, std::floor(std::log10(std::max(length / unit, 1.0))));
    return power * (length <= power ? 1 : length <= 2 * power ? 2 : length <= 5 * power ? 5 : 10);
}

QString Timeline::filterFor(Period period, const Table& flows) const
{
    const bool hasStart = period.first > 0;
    const bool hasEnd = period.last + 1 < binCount();
    if (!hasStart && !hasEnd)
        return {};
    if (!hasTimes) {
        return filterForStretch(flows, static_cast<std::size_t>(edge(period.first)),
                                std::min(static_cast<std::size_t>(edge(period.last + 1)), flows.rowCount()));
    }
    const Column ends{timeColumnOf(flows)->field, {edge(period.first), edge(period.last + 1)}};
    const QString name = filtering::spelt(ends.field.name);
    return narrowedFilter(hasStart ? name + " >= " + ends.cell(0) : QString(),
                          hasEnd ? name + " < " + ends.cell(1) : QString());
}

} // namespace flowsieve
