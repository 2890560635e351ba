#include "core/features/encoding.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/numeric/cbor.h"

#include <algorithm>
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
    return value == 0 ? 0 : std::copysign(std::log(1 + std::abs(value)), value);
}

QString foldedLevel(std::string_view level)
{
    return QString::fromUtf8(level.data(), std::ssize(level)).toCaseFolded();
}

float Encoding::Scale::operator()(double cell) const
{
    // Cells without a finite value lie just outside the training range.
    if (!std::isfinite(cell))
        return cell > 0 ? 1.25F : -0.25F;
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

Encoding::Scale Encoding::fitScale(const Column& column, std::span<const Row> rows)
{
    double lowest = HUGE_VAL;
    double highest = -HUGE_VAL;
    for (const Row row : rows) {
        if (const double cell = column.numbers[row]; std::isfinite(cell)) {
            lowest = std::min(lowest, cell);
            highest = std::max(highest, cell);
        }
    }
    if (lowest > highest)
        return {column.field.name};
    const double span = signedLog(highest) - signedLog(lowest);
    return {column.field.name, signedLog(lowest), span > 0 ? span : 1};
}

Encoding::Category Encoding::fitCategory(const Column& column, std::span<const Row> rows)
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
    ranked.resize(std::min(ranked.size(), mostLevels));
    Category category{column.field.name};
    for (const auto& level : ranked)
        category.levels.push_back(level.first);
    std::ranges::sort(category.levels);
    return category;
}

Encoding Encoding::fit(const Table& table, std::span<const Row> rows)
{
    Encoding encoding;
    for (const Column& column : table.columns) {
        if (column.field.role == Role::Number)
            encoding.m_scales.push_back(fitScale(column, rows));
        else if (column.field.role == Role::Category)
            encoding.m_categories.push_back(fitCategory(column, rows));
    }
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
        if (!column || column->field.storage() != field.storage())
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
    const std::size_t categories = m_categories.size();
    FeatureRows features{Matrix(rows.size(), m_scales.size()),
                         std::vector<std::uint32_t>(rows.size() * categories), categories, width()};

    for (std::size_t index = 0; index < m_scales.size(); ++index) {
        const std::vector<double>& cells = table.find(m_scales[index].column)->numbers;
        for (std::size_t row = 0; row < rows.size(); ++row)
            features.numbers.row(row)[index] = m_scales[index](cells[rows[row]]);
    }

    auto firstInput = static_cast<std::uint32_t>(m_scales.size());
    for (std::size_t index = 0; index < categories; ++index) {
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
    return features;
}

std::size_t Encoding::width() const
{
    std::size_t inputs = m_scales.size();
    for (const Category& category : m_categories)
        inputs += category.levels.size() + 1;
    return inputs;
}

std::vector<Field> Encoding::fields() const
{
    std::vector<Field> all;
    all.reserve(m_scales.size() + m_categories.size());
    for (const Scale& scale : m_scales)
        all.push_back({scale.column, Role::Number});
    for (const Category& category : m_categories)
        all.push_back({category.column, Role::Category});
    return all;
}

QCborMap Encoding::save() const
{
    QCborArray numbers;
    for (const Scale& scale : m_scales)
        numbers.append(QCborMap{{"column", scale.column}, {"low", scale.low}, {"span", scale.span}});
    QCborArray categories;
    for (const Category& category : m_categories) {
        const auto levels = QCborArray::fromStringList({category.levels.begin(), category.levels.end()});
        categories.append(QCborMap{{"column", category.column}, {"levels", levels}});
    }
    return {{"numbers", numbers}, {"categories", categories}};
}

Encoding Encoding::load(const QCborMap& saved)
{
    Encoding encoding;
    for (const QCborValue scale : saved["numbers"].toArray()) {
        encoding.m_scales.push_back(
            {scale["column"].toString(), numberFrom(scale["low"]), numberFrom(scale["span"])});
        expectIntact(encoding.m_scales.back().span > 0);
    }
    for (const QCborValue savedCategory : saved["categories"].toArray()) {
        Category category{savedCategory["column"].toString()};
        for (const QCborValue level : savedCategory["levels"].toArray())
            category.levels.push_back(level.toString());
        expectIntact(category.levels.size() <= mostLevels && std::ranges::is_sorted(category.levels));
        encoding.m_categories.push_back(std::move(category));
    }
    expectIntact(encoding.width() > 0);
    return encoding;
}

} // namespace flowsieve
