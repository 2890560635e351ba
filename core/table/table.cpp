#include "core/table/table.h"

#include "core/base/number_text.h"

#include <QDateTime>
#include <QTimeZone>

#include <algorithm>
#include <cmath>

namespace flowsieve {

namespace {

template <typename T>
void appendAll(std::vector<T>& to, const std::vector<T>& from)
{
    to.insert(to.end(), from.begin(), from.end());
}

template <typename T>
std::vector<T> pick(const std::vector<T>& from, std::span<const Row> rows)
{
    std::vector<T> picked(rows.size());
    std::ranges::transform(rows, picked.begin(), [&](Row row) { return from[row]; });
    return picked;
}

template <typename Predicate>
const Column* firstColumn(const std::vector<Column>& columns, Predicate matches)
{
    const auto found = std::ranges::find_if(columns, matches, &Column::field);
    return found == columns.end() ? nullptr : &*found;
}

void appendTime(std::string& out, double seconds)
{
    const double whole = std::floor(seconds + 5e-7);
    const auto time = QDateTime::fromSecsSinceEpoch(static_cast<qint64>(whole), QTimeZone::utc());
    QString text = time.toString(u"yyyy-MM-ddThh:mm:ss");
    if (const long long micros = std::llround((seconds - whole) * 1e6); micros > 0)
        text += QString::asprintf(".%06lld", micros);
    out += text.toStdString() + 'Z';
}

} // namespace

void Column::appendCell(std::string& out, std::size_t row) const
{
    if (field.storage() == Storage::Text)
        out += text[row];
    else if (field.role == Role::Time && std::isfinite(numbers[row]))
        appendTime(out, numbers[row]);
    else if (!std::isnan(numbers[row]))
        appendNumber(out, numbers[row]);
}

QString Column::cell(std::size_t row) const
{
    std::string out;
    appendCell(out, row);
    return QString::fromStdString(out);
}

void Column::append(const Column& other)
{
    appendAll(numbers, other.numbers);
    text.append(other.text);
}

Column Column::select(std::span<const Row> rows) const
{
    if (field.storage() == Storage::Numbers)
        return {field, pick(numbers, rows), {}};
    return {field, {}, text.select(rows)};
}

Table Table::withFields(std::span<const Field> fields)
{
    Table table;
    for (const Field& field : fields)
        table.columns.push_back({field});
    return table;
}

std::vector<Field> Table::fields() const
{
    std::vector<Field> all(columns.size());
    std::ranges::transform(columns, all.begin(), &Column::field);
    return all;
}

bool Table::isLabelled() const
{
    return std::ranges::any_of(labels, [](Label label) { return label != Label::Unknown; });
}

Rows Table::rowsLabelled(Label label, std::span<const Row> among) const
{
    Rows matching;
    std::ranges::copy_if(among, std::back_inserter(matching), [&](Row row) { return labels[row] == label; });
    return matching;
}

QStringList Table::fileNames() const
{
    QStringList names;
    for (const std::string& file : files.levels())
        names.append(QString::fromStdString(file));
    return names;
}

const Column* Table::find(QStringView name) const
{
    if (const Column* exact = firstColumn(columns, [&](const Field& field) { return field.name == name; }))
        return exact;
    return firstColumn(columns, [&](const Field& field) { return sameName(field.name, name); });
}

const Column* Table::find(Meaning meaning) const
{
    return firstColumn(columns, [&](const Field& field) { return field.meaning == meaning; });
}

const Column* Table::find(Role role) const
{
    return firstColumn(columns, [&](const Field& field) { return field.role == role; });
}

void Table::append(const Table& other)
{
    Q_ASSERT(fields() == other.fields());
    for (std::size_t index = 0; index < columns.size(); ++index)
        columns[index].append(other.columns[index]);
    appendAll(labels, other.labels);
    classes.append(other.classes);
    files.append(other.files);
    appendAll(lines, other.lines);
}

Table Table::select(std::span<const Row> rows) const
{
    Table selected{{}, pick(labels, rows), classes.select(rows), files.select(rows), pick(lines, rows)};
    for (const Column& column : columns)
        selected.columns.push_back(column.select(rows));
    return selected;
}

} // namespace flowsieve
