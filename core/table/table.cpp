#include "core/table/table.h"

#include "core/base/number_text.h"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace flowsieve {

namespace {

template <typename T>
void appendAll(std::vector<T>& to, const std::vector<T>& from)
{
    to.insert(to.end(), from.begin(), from.end());
}

template <typename Cells>
auto pick(const Cells& from, std::span<const Row> rows)
{
    std::vector<typename Cells::value_type> picked(rows.size());
    std::ranges::transform(rows, picked.begin(), [&](Row row) { return from[row]; });
    return picked;
}

template <typename Predicate>
const Column* firstColumn(const std::vector<Column>& columns, Predicate matches)
{
    const auto found = std::ranges::find_if(columns, matches, &Column::field);
    return found == columns.end() ? nullptr : &*found;
}

constexpr double startOfYear0 = -62'167'219'200;
constexpr double startOfYear10000 = 253'402'300'800;

/// Whether the year has four digits, in some time zone.
bool isWritableTime(double seconds)
{
    constexpr double day = 86'400;
    return seconds > startOfYear0 - day && seconds < startOfYear10000 + day;
}

/// QDateTime takes longer for one cell than all the rest of a row does.
void appendTime(std::string& out, double seconds)
{
    // From the year 2242 on, a double no longer holds microseconds.
    const int microsPerStep = std::abs(seconds) < 0x1p33 ? 1 : 1000;
    seconds = std::clamp(seconds, startOfYear0, startOfYear10000 - 0.001);
    const double whole = std::floor(seconds + 5e-7 * microsPerStep);
    const std::chrono::sys_seconds time(std::chrono::seconds(static_cast<qint64>(whole)));
    const auto midnight = std::chrono::floor<std::chrono::days>(time);
    const std::chrono::year_month_day date(midnight);
    const std::chrono::hh_mm_ss clock(time - midnight);
    const auto append = [&](std::string_view lead, qint64 number, int digits) {
        out.append(lead).append(digits, '0');
        for (auto digit = out.rbegin(); digits-- > 0; number /= 10)
            *digit++ = static_cast<char>('0' + number % 10);
    };
    append("", int{date.year()}, 4);
    append("-", unsigned{date.month()}, 2);
    append("-", unsigned{date.day()}, 2);
    append("T", clock.hours().count(), 2);
    append(":", clock.minutes().count(), 2);
    append(":", clock.seconds().count(), 2);
    if (const long long steps = std::llround((seconds - whole) * 1e6 / microsPerStep); steps > 0)
        append(".", steps * microsPerStep, 6);
    out += 'Z';
}

} // namespace

void Column::appendCell(std::string& out, std::size_t row) const
{
    if (field.storage() == Storage::Text)
        out += text[row];
    else if (field.role == Role::Time && isWritableTime(numbers[row]))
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
    numbers.append(other.numbers);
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
    for (const std::string_view file : files.levels())
        names.append(toQString(file));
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
