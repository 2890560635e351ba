#include "core/features/drift.h"

#include "core/base/random.h"
#include "core/base/tr.h"
#include "core/features/encoding.h"
#include "core/features/recent_activity.h"
#include "core/features/shown_level.h"
#include "core/numeric/cbor.h"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace flowsieve {

namespace {

constexpr std::size_t driftBins = 10;

float comparable(double cell)
{
    constexpr double beyondAll = 1000;
    return static_cast<float>(std::isnan(cell) ? -beyondAll
                                               : std::clamp(signedLog(cell), -beyondAll, beyondAll));
}

QString edgeText(float edge)
{
    const double value = std::copysign(std::expm1(std::abs(double{edge})), edge);
    return std::isfinite(value)
               ? QLocale().toString(
                     value, 'f', std::abs(value) < 100 && std::abs(value - std::round(value)) > 0.005 ? 2 : 0)
               : Tr::tr("empty");
}

QString wholePercent(double share)
{
    return Tr::tr("%1%").arg(std::lround(100 * share));
}

} // namespace

Drift::Histogram Drift::Histogram::over(const Column& column, std::span<const Row> rows)
{
    Histogram histogram{column.field.name};
    if (column.field.storage() == Storage::Numbers) {
        std::vector<float> values(rows.size());
        std::ranges::transform(rows, values.begin(),
                               [&](Row row) { return comparable(column.numbers[row]); });
        std::ranges::sort(values);
        for (std::size_t bin = 1; bin < driftBins; ++bin)
            histogram.edges.push_back(values[values.size() * bin / driftBins]);
        histogram.edges.erase(std::ranges::unique(histogram.edges).begin(), histogram.edges.end());
    } else {
        for (const QString& level : frequentLevels(column, rows, driftBins))
            histogram.levels.append(level);
    }
    histogram.count(column, rows);
    for (const double count : std::exchange(histogram.observed, {}))
        histogram.trained.push_back(static_cast<float>(count / static_cast<double>(rows.size())));
    return histogram;
}

void Drift::Histogram::count(const Column& cells, std::span<const Row> rows)
{
    meaning = cells.field.meaning;
    observed.resize(edges.size() + levels.size() + 1);
    if (cells.field.storage() == Storage::Numbers) {
        for (const Row row : rows) {
            const float value = comparable(cells.numbers[row]);
            ++observed[std::ranges::count_if(edges, [&](float edge) { return edge < value; })];
        }
        return;
    }
    std::map<TextCells::Code, double> rowsByCode;
    for (const Row row : rows)
        ++rowsByCode[cells.text.codes()[row]];
    for (const auto& [code, count] : rowsByCode)
        observed[std::ranges::find(levels, foldedLevel(cells.text.levels()[code])) - levels.begin()] += count;
}

/// The total variation distance: the share of rows that would have to change their bin.
double Drift::Histogram::shareMoved() const
{
    const double rows = std::reduce(observed.begin(), observed.end());
    double moved = 0;
    for (std::size_t bin = 0; bin < observed.size(); ++bin)
        moved += std::max(observed[bin] / std::max(rows, 1.0) - trained[bin], 0.0);
    return moved;
}

QString Drift::Histogram::describeChange() const
{
    // A category is told by the level that changed most, a number by the edge that most rows crossed.
    const double rows = std::reduce(observed.begin(), observed.end());
    std::vector<double> before(trained.begin(), trained.end());
    std::vector<double> now = observed;
    if (!edges.empty()) {
        std::partial_sum(before.begin(), before.end(), before.begin());
        std::partial_sum(now.begin(), now.end(), now.begin());
    }
    const std::uint32_t bin =
        std::ranges::max(indices(std::max<std::size_t>(now.size() - 1, 1)), {},
                         [&](std::uint32_t at) { return std::abs(now[at] / rows - before[at]); });
    if (edges.empty()) {
        const QString level = levels.value(bin);
        return Tr::tr("%1 is “%2” in %3 of the rows, against %4 in training.")
            .arg(column,
                 level.isEmpty() ? Tr::tr("empty") : shownLevel({column, Role::Category, meaning}, level),
                 wholePercent(now[bin] / rows), wholePercent(before[bin]));
    }
    const QString change =
        now[bin] / rows < before[bin]
            ? Tr::tr("%1 is higher: it is above %3 in %2 of the rows, against %4 in training.")
            : Tr::tr("%1 is lower: it is above %3 in %2 of the rows, against %4 in training.");
    return change.arg(column, wholePercent(1 - now[bin] / rows), edgeText(edges[bin]),
                      wholePercent(1 - before[bin]));
}

Drift::Drift(const Table& table, std::span<const Row> trainingRows, std::span<const Field> fields)
{
    constexpr std::size_t mostRows = 10'000;
    Random random(trainingRows.size());
    const Rows sample = sampleOf(trainingRows, mostRows, random);
    for (const Field& field : fields) {
        if (field.role != Role::Identifier)
            m_histograms.push_back(Histogram::over(*table.find(field.name), sample));
    }
}

void Drift::observe(const Table& table, std::span<const Row> rows, std::span<const float> scores)
{
    // A sample tells the shares well enough, and costs the scoring next to nothing.
    constexpr std::size_t sampledOneIn = 8;
    Rows sample;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (table.labels[rows[index]] == Label::Attack)
            continue;
        m_flagged += scores[index] > 0 ? 1 : 0;
        if (mix(0, m_rows++) % sampledOneIn == 0)
            sample.push_back(rows[index]);
    }
    for (Histogram& histogram : m_histograms) {
        if (const Column* column = table.find(histogram.column))
            histogram.count(*column, sample);
        else if (!m_missing.contains(histogram.column))
            m_missing.append(histogram.column);
    }
}

QStringList Drift::notes(double expectedShare) const
{
    constexpr std::size_t fewestRows = 200;
    constexpr double plainMove = 0.25;
    constexpr std::size_t mostNamed = 4;

    QStringList notes;
    if (!m_missing.isEmpty()) {
        notes
            << Tr::tr(
                   "This traffic lacks the times, addresses or reply counts that the model had. Usual values "
                   "stand in for %1, so the share of false alarms may differ.")
                   .arg(m_missing.join(u", "));
    }
    std::vector<const Histogram*> moved;
    for (const Histogram& histogram : m_histograms) {
        if (histogram.shareMoved() >= plainMove)
            moved.push_back(&histogram);
    }
    // The mix of traffic changes with the hour. That matters once it raises alarms, or changes most fields.
    const double flagged =
        static_cast<double>(m_flagged) / static_cast<double>(std::max<std::size_t>(m_rows, 1));
    const bool matters = flagged > 2 * expectedShare + 0.05 || 3 * moved.size() > 2 * m_histograms.size();
    if (m_rows < fewestRows || moved.empty() || !matters)
        return notes;

    std::ranges::stable_sort(moved, std::greater(), &Histogram::shareMoved);
    QStringList changes;
    for (const Histogram* histogram : std::span(moved).first(std::min(moved.size(), mostNamed)))
        changes.append(histogram->describeChange());
    if (isContextColumn(moved.front()->column))
        changes << Tr::tr("If the rows are not in order of time, sort them first.");
    notes.prepend(
        Tr::tr("This traffic is unlike the training data, and %1 of it is flagged. Unless that much is an "
               "attack, train on traffic from this network. %2 of %3 fields have moved. %4")
            .arg(wholePercent(flagged), QString::number(moved.size()), QString::number(m_histograms.size()),
                 changes.join(u' ')));
    return notes;
}

QCborArray Drift::save() const
{
    QCborArray saved;
    for (const Histogram& histogram : m_histograms) {
        saved.append(QCborMap{{"column", histogram.column},
                              {"edges", toCbor(histogram.edges)},
                              {"levels", QCborArray::fromStringList(histogram.levels)},
                              {"shares", toCbor(histogram.trained)}});
    }
    return saved;
}

Drift Drift::load(const QCborValue& saved)
{
    Drift drift;
    for (const QCborValue entry : saved.toArray()) {
        Histogram histogram{entry["column"].toString(), floatsFrom(entry["edges"]),
                            entry["levels"].toVariant().toStringList()};
        expectIntact(histogram.edges.empty() != histogram.levels.isEmpty());
        histogram.trained = floatsFrom(entry["shares"], histogram.edges.size() + histogram.levels.size() + 1);
        drift.m_histograms.push_back(std::move(histogram));
    }
    return drift;
}

} // namespace flowsieve
