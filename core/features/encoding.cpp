#include "core/features/encoding.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/numeric/cbor.h"
#include "core/numeric/statistics.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace flowsieve {

namespace {

Place placeOf(const Table& table)
{
    return {table.fileNames().value(0, Tr::tr("The data"))};
}

} // namespace

double signedLog(double value)
{
    // Most cells of a flow log are small whole numbers.
    static const auto logs = [] {
        std::array<double, 2048> all{};
        for (std::size_t whole = 0; whole < all.size(); ++whole)
            all[whole] = std::log(1 + static_cast<double>(whole));
        return all;
    }();
    if (value >= 0 && value < logs.size() && static_cast<int>(value) == value)
        return logs[static_cast<int>(value)];
    return std::copysign(std::log(1 + std::abs(value)), value);
}

QString foldedLevel(std::string_view level)
{
    return toQString(level).toCaseFolded();
}

float Encoding::Scale::operator()(double cell) const
{
    if (!std::isfinite(cell))
        return static_cast<float>(cell > 0 ? above : beneath);
    // Being far out is the signal, so the only bound is the one that keeps squares finite in float.
    constexpr double farthest = 1e6;
    return static_cast<float>(std::clamp((signedLog(cell) - low) / span, -farthest, farthest));
}

std::uint32_t Encoding::Category::indexOf(std::string_view level) const
{
    const QString wanted = foldedLevel(level);
    const auto found = std::ranges::lower_bound(levels, wanted);
    const bool seen = found != levels.end() && *found == wanted;
    return static_cast<std::uint32_t>((seen ? found : levels.end()) - levels.begin());
}

Encoding::Scale Encoding::fitScale(const Column& column, std::span<const Row> rows, Scaling scaling)
{
    std::vector<double> logs;
    logs.reserve(rows.size());
    for (const Row row : rows) {
        if (const double cell = column.numbers[row]; std::isfinite(cell))
            logs.push_back(signedLog(cell));
    }
    if (logs.empty())
        return {column.field.name};
    const auto [lowest, highest] = std::ranges::minmax(logs);
    const Estimate usual = estimateOf(logs);
    Scale scale{column.field.name, lowest, highest > lowest ? highest - lowest : 1};
    if (scaling == Scaling::Spread) {
        constexpr double smallestDeviation = 0.05;
        scale.span = std::sqrt(std::max(usual.deviation, smallestDeviation));
        scale.beneath = -1;
        scale.above = (highest - lowest) / scale.span + 1;
    }
    if (column.field.role == Role::Context)
        scale.standIn = (usual.mean - lowest) / scale.span;
    return scale;
}

std::vector<float> Encoding::Service::of(const Table& table, std::span<const Row> rows) const
{
    constexpr double noPort = 65'536;
    std::vector<float> lowest(rows.size(), noPort);
    for (const Field& port : ports) {
        const NumberCells& cells = table.find(port.name)->numbers;
        for (std::size_t row = 0; row < rows.size(); ++row)
            lowest[row] = static_cast<float>(std::fmax(std::fmin(lowest[row], cells[rows[row]]), 0));
    }
    return lowest;
}

Encoding::Service Encoding::fitService(const Table& table, std::span<const Row> rows)
{
    // A port that was seen once or twice is more likely a client's than a service's.
    constexpr std::size_t fewestRows = 3;
    Service service;
    for (const Meaning meaning : {Meaning::TargetPort, Meaning::SourcePort}) {
        const Column* port = table.find(meaning);
        if (!port || port->field.role != Role::Identifier)
            break;
        service.ports.push_back(port->field);
    }
    if (!service.ports.empty())
        service.known = frequentValues(service.of(table, rows), fewestRows, mostLevels);
    return service;
}

std::vector<QString> frequentLevels(const Column& column, std::span<const Row> rows, std::size_t limit)
{
    std::vector<std::size_t> rowsByCode(column.text.levels().size());
    for (const Row row : rows)
        ++rowsByCode[column.text.codes()[row]];
    std::map<QString, std::size_t> rowsByLevel;
    for (std::size_t code = 0; code < rowsByCode.size(); ++code) {
        if (rowsByCode[code] > 0)
            rowsByLevel[foldedLevel(column.text.levels()[code])] += rowsByCode[code];
    }

    std::vector<std::pair<QString, std::size_t>> ranked(rowsByLevel.begin(), rowsByLevel.end());
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& level) { return level.second; });
    std::vector<QString> levels(std::min(ranked.size(), limit));
    for (std::size_t index = 0; index < levels.size(); ++index)
        levels[index] = ranked[index].first;
    std::ranges::sort(levels);
    return levels;
}

Encoding Encoding::fit(const Table& table, std::span<const Row> rows, EncodingOptions options)
{
    Encoding encoding;
    for (const Column& column : table.columns) {
        const Role role = column.field.role;
        if (role == Role::Number || (role == Role::Context && options.context))
            encoding.m_scales.push_back(fitScale(column, rows, options.scaling));
        else if (role == Role::Category)
            encoding.m_categories.push_back({column.field.name, frequentLevels(column, rows, mostLevels)});
    }
    if (options.service)
        encoding.m_service = fitService(table, rows);
    if (encoding.width() == 0)
        throw Error(placeOf(table),
                    Tr::tr("No column is a number or a category, so there is nothing to learn from."));
    return encoding;
}

void Encoding::checkColumns(const Table& table) const
{
    QStringList missing;
    const std::vector<Field> needed = fields();
    for (const Field& field : needed) {
        const Column* column = table.find(field.name);
        if (column ? column->field.storage() != field.storage() : field.role != Role::Context)
            missing.append(field.name);
    }
    if (missing.isEmpty())
        return;
    constexpr qsizetype mostNamed = 8;
    const QString names = missing.mid(0, mostNamed).join(u", ") + (missing.size() > mostNamed ? ", …" : "");
    throw Error(placeOf(table),
                Tr::tr("The model does not fit this file, which lacks %1 of the %2 columns of the training "
                       "data: %3. Train on the same kind of file as you score.")
                    .arg(QString::number(missing.size()), QString::number(needed.size()), names));
}

FeatureRows Encoding::encode(const Table& table, std::span<const Row> rows) const
{
    checkColumns(table);
    const std::size_t categories = m_categories.size() + (m_service.ports.empty() ? 0 : 1);
    FeatureRows features{Matrix(rows.size(), m_scales.size()),
                         std::vector<std::uint32_t>(rows.size() * categories), categories, width()};

    for (std::size_t index = 0; index < m_scales.size(); ++index) {
        const Scale& scale = m_scales[index];
        const Column* column = table.find(scale.column);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            features.numbers.row(row)[index] =
                column ? scale(column->numbers[rows[row]]) : static_cast<float>(scale.standIn.value_or(0));
        }
    }

    auto firstInput = static_cast<std::uint32_t>(m_scales.size());
    for (std::size_t index = 0; index < m_categories.size(); ++index) {
        const Category& category = m_categories[index];
        const TextCells& cells = table.find(category.column)->text;
        std::vector<std::optional<std::uint32_t>> inputOfCode(cells.levels().size());
        for (std::size_t row = 0; row < rows.size(); ++row) {
            auto& input = inputOfCode[cells.codes()[rows[row]]];
            if (!input)
                input = firstInput + category.indexOf(cells[rows[row]]);
            features.hot[row * categories + index] = *input;
        }
        firstInput += static_cast<std::uint32_t>(category.levels.size() + 1);
    }
    if (!m_service.ports.empty()) {
        for (std::size_t row = 0; const float port : m_service.of(table, rows)) {
            features.hot[++row * categories - 1] =
                firstInput + static_cast<std::uint32_t>(positionIn(m_service.known, port));
        }
    }
    return features;
}

std::size_t Encoding::width() const
{
    std::size_t inputs = m_scales.size() + (m_service.ports.empty() ? 0 : m_service.known.size() + 1);
    for (const Category& category : m_categories)
        inputs += category.levels.size() + 1;
    return inputs;
}

std::vector<Field> Encoding::fields() const
{
    std::vector<Field> all;
    all.reserve(m_scales.size() + m_categories.size() + m_service.ports.size());
    for (const Scale& scale : m_scales)
        all.push_back({scale.column, scale.standIn ? Role::Context : Role::Number});
    for (const Category& category : m_categories)
        all.push_back({category.column, Role::Category});
    all.insert(all.end(), m_service.ports.begin(), m_service.ports.end());
    return all;
}

bool Encoding::neverSaw(const QString& column, std::string_view level) const
{
    const auto category = std::ranges::find(m_categories, column, &Category::column);
    return category != m_categories.end() && category->levels.size() < mostLevels
           && category->indexOf(level) == category->levels.size();
}

QCborMap Encoding::save() const
{
    QCborArray numbers;
    for (const Scale& scale : m_scales) {
        numbers.append(
            QCborMap{{"column", scale.column},
                     {"low", scale.low},
                     {"span", scale.span},
                     {"beneath", scale.beneath},
                     {"above", scale.above},
                     {"stand_in", scale.standIn ? QCborValue(*scale.standIn) : QCborValue(nullptr)}});
    }
    QCborArray categories;
    for (const Category& category : m_categories) {
        const auto levels = QCborArray::fromStringList({category.levels.begin(), category.levels.end()});
        categories.append(QCborMap{{"column", category.column}, {"levels", levels}});
    }
    QCborArray ports;
    for (const Field& port : m_service.ports)
        ports.append(port.name);
    return {{"numbers", numbers},
            {"categories", categories},
            {"ports", ports},
            {"services", toCbor(m_service.known)}};
}

Encoding Encoding::load(const QCborMap& saved)
{
    Encoding encoding;
    for (const QCborValue scale : saved["numbers"].toArray()) {
        encoding.m_scales.push_back({scale["column"].toString(), numberFrom(scale["low"]),
                                     numberFrom(scale["span"]), numberFrom(scale["beneath"]),
                                     numberFrom(scale["above"])});
        if (!scale["stand_in"].isNull())
            encoding.m_scales.back().standIn = numberFrom(scale["stand_in"]);
        expectIntact(encoding.m_scales.back().span > 0);
    }
    for (const QCborValue savedCategory : saved["categories"].toArray()) {
        Category category{savedCategory["column"].toString()};
        for (const QCborValue level : savedCategory["levels"].toArray())
            category.levels.push_back(level.toString());
        expectIntact(category.levels.size() <= mostLevels && std::ranges::is_sorted(category.levels));
        encoding.m_categories.push_back(std::move(category));
    }
    for (Service& service = encoding.m_service; const QCborValue port : saved["ports"].toArray()) {
        service.ports.push_back({port.toString(), Role::Identifier,
                                 service.ports.empty() ? Meaning::TargetPort : Meaning::SourcePort});
    }
    encoding.m_service.known = floatsFrom(saved["services"]);
    expectIntact(encoding.width() > 0 && encoding.m_service.ports.size() <= 2);
    return encoding;
}

} // namespace flowsieve
