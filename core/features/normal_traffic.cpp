#include "core/features/normal_traffic.h"

#include "core/base/number_text.h"
#include "core/numeric/cbor.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace flowsieve {

namespace {

constexpr std::size_t mostKinds = 192;
constexpr std::size_t fewestRowsOfAKind = 4;

/// Another level counts like a number that is off by this share of its range.
constexpr float levelUnlikeness = 0.2F;

/// Seeds are drawn as in k-means++, by their distance from those before, and each row joins the nearest.
std::vector<Rows> kindsAmong(const FeatureRows& rows, Random& random)
{
    std::vector<Rows> kinds(std::clamp<std::size_t>(rows.rows() / (4 * fewestRowsOfAKind), 1, mostKinds));
    std::vector<float> nearest(rows.rows(), 1e6F);
    std::vector<std::size_t> kindOf(rows.rows());
    for (std::size_t kind = 0; kind < kinds.size() && std::ranges::max(nearest) > 0; ++kind) {
        const auto seed = std::discrete_distribution<std::size_t>(nearest.begin(), nearest.end())(random);
        const std::vector<float> distances = unlikenessTo(rows, rows, seed);
        for (std::size_t row = 0; row < distances.size(); ++row) {
            if (distances[row] < nearest[row]) {
                nearest[row] = distances[row];
                kindOf[row] = kind;
            }
        }
    }
    for (Row row = 0; row < rows.rows(); ++row)
        kinds[kindOf[row]].push_back(row);
    const std::size_t fewest = std::min(fewestRowsOfAKind, rows.rows());
    std::erase_if(kinds, [&](const Rows& kind) { return kind.size() < fewest; });
    return kinds;
}

/// With the median.
std::pair<Usual, double> usualNumbers(const Column& column, const Rows& rows)
{
    std::vector<double> values;
    for (const Row row : rows) {
        if (std::isfinite(column.numbers[row]))
            values.push_back(column.numbers[row]);
    }
    if (2 * values.size() < rows.size())
        return {{}, qQNaN()};
    std::ranges::sort(values);
    const std::size_t tail = values.size() / 20;
    return {{values[tail], values[values.size() - 1 - tail]}, values[values.size() / 2]};
}

Usual usualLevels(const Column& column, const Rows& rows)
{
    constexpr qsizetype mostUsualLevels = 4;
    std::map<QString, std::size_t> counts;
    for (const Row row : rows)
        ++counts[column.cell(row)];
    std::vector<std::pair<QString, std::size_t>> ranked(counts.begin(), counts.end());
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& level) { return level.second; });
    Usual usual;
    for (std::size_t covered = 0; const auto& [level, count] : ranked) {
        if (10 * covered >= 9 * rows.size() || usual.levels.size() == mostUsualLevels)
            break;
        usual.levels.append(level);
        covered += count;
    }
    return usual;
}

} // namespace

bool isQuantity(const Field& field)
{
    return field.role == Role::Number || field.role == Role::Context;
}

bool Usual::covers(const Column& column, Row row) const
{
    if (!isQuantity(column.field))
        return levels.contains(column.cell(row), Qt::CaseInsensitive);
    const double value = column.numbers[row];
    return std::isnan(low) ? std::isnan(value) : low <= value && value <= high;
}

float unlikenessIn(std::size_t field, const FeatureRows& a, std::size_t rowA, const FeatureRows& b,
                   std::size_t rowB)
{
    const std::size_t numbers = a.numbers.columns();
    if (field < numbers)
        return std::abs(a.numbers.row(rowA)[field] - b.numbers.row(rowB)[field]);
    return a.hotOf(rowA)[field - numbers] == b.hotOf(rowB)[field - numbers] ? 0 : levelUnlikeness;
}

std::vector<float> unlikenessTo(const FeatureRows& others, const FeatureRows& rows, std::size_t row)
{
    const std::span<const std::uint32_t> hot = rows.hotOf(row);
    std::vector<float> sums(others.rows());
    for (std::size_t other = 0; other < sums.size(); ++other) {
        const int otherLevels = std::transform_reduce(hot.begin(), hot.end(), others.hotOf(other).begin(), 0,
                                                      std::plus(), std::not_equal_to());
        sums[other] = manhattanDistance(rows.numbers.row(row), others.numbers.row(other))
                      + levelUnlikeness * static_cast<float>(otherLevels);
    }
    return sums;
}

NormalTraffic::NormalTraffic(Encoding encoding)
    : m_encoding(std::move(encoding))
    , m_middles(Table::withFields(m_encoding.fields()))
    , m_fieldCount(m_middles.columns.size() - (m_middles.find(Meaning::SourcePort) ? 1 : 0))
{}

NormalTraffic NormalTraffic::fit(const Table& table, std::span<const Row> rows, EncodingOptions options,
                                 Random& random)
{
    constexpr std::size_t mostRows = 6000;
    options.scaling = Scaling::Range;
    NormalTraffic normal(Encoding::fit(table, rows, options));
    const Table sample = normal.fieldsOf(table, sampleOf(rows, mostRows, random));
    for (const Rows& kind :
         kindsAmong(normal.m_encoding.encode(sample, indices(sample.rowCount())), random)) {
        std::vector<Usual> usual(sample.columns.size());
        std::vector<double> medians(sample.columns.size());
        for (std::size_t field = 0; field < usual.size(); ++field) {
            if (const Column& column = sample.columns[field]; isQuantity(column.field))
                std::tie(usual[field], medians[field]) = usualNumbers(column, kind);
            else
                usual[field] = usualLevels(column, kind);
        }
        normal.addKind(std::move(usual), medians);
    }
    return normal;
}

void NormalTraffic::addKind(std::vector<Usual> usual, std::span<const double> medians)
{
    for (std::size_t field = 0; field < usual.size(); ++field) {
        const std::string level = usual[field].levels.value(0).toStdString();
        if (Column& column = m_middles.columns[field]; column.field.storage() == Storage::Text)
            column.text.push(level);
        else
            column.numbers.push_back(isQuantity(column.field) ? medians[field]
                                                              : parseNumber(level).value_or(qQNaN()));
    }
    m_middles.labels.push_back(Label::Unknown);
    m_usual.push_back(std::move(usual));
}

Table NormalTraffic::fieldsOf(const Table& table, std::span<const Row> rows) const
{
    m_encoding.encode(table, {}); // which says what is missing
    Table chosen{.labels = std::vector(rows.size(), Label::Unknown)};
    for (const Column& middle : m_middles.columns) {
        if (const Column* column = table.find(middle.field.name))
            chosen.columns.emplace_back(column->select(rows)).field = middle.field;
    }
    if (m_fieldCount < m_middles.columns.size()) {
        std::vector<double>& service = chosen.columns.end()[-2].numbers.plain();
        for (std::size_t row = 0; double& otherPort : chosen.columns.back().numbers.plain()) {
            service[row] = std::fmin(service[row], std::exchange(otherPort, qQNaN()));
            ++row;
        }
    }
    return chosen;
}

QCborMap NormalTraffic::save() const
{
    QCborArray kinds;
    for (std::size_t kind = 0; kind < m_usual.size(); ++kind) {
        QCborArray fields;
        for (std::size_t field = 0; const Usual& usual : m_usual[kind]) {
            const Column& column = m_middles.columns[field++];
            fields.append(isQuantity(column.field) ? QCborArray{usual.low, column.numbers[kind], usual.high}
                                                   : QCborArray::fromStringList(usual.levels));
        }
        kinds.append(fields);
    }
    return {{"encoding", m_encoding.save()}, {"kinds", kinds}};
}

NormalTraffic NormalTraffic::load(const QCborValue& saved)
{
    NormalTraffic normal(Encoding::load(saved["encoding"].toMap()));
    const QCborArray kinds = saved["kinds"].toArray();
    expectIntact(!kinds.isEmpty() && std::cmp_less_equal(kinds.size(), mostKinds));
    for (const QCborValue kind : kinds) {
        std::vector<Usual> usual;
        std::vector<double> medians;
        for (const Column& column : normal.m_middles.columns) {
            const QCborValue values = kind[std::ssize(usual)];
            usual.push_back(isQuantity(column.field) ? Usual{values[0].toDouble(), values[2].toDouble()}
                                                     : Usual{.levels = values.toVariant().toStringList()});
            medians.push_back(values[1].toDouble());
        }
        normal.addKind(std::move(usual), medians);
    }
    return normal;
}

} // namespace flowsieve
