#include "core/ingest/role_inference.h"

#include "core/ingest/sample.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace flowsieve {

namespace {

constexpr std::size_t enoughCells = 20;

template <typename Predicate>
bool mostly(const Cells& cells, Predicate holds)
{
    // A short column may have one damaged cell too.
    const std::size_t allowed = std::max<std::size_t>(cells.size() / 10, cells.size() > 2 ? 1 : 0);
    std::size_t exceptions = 0;
    return !cells.empty() && std::ranges::none_of(cells, [&](std::string_view cell) {
        return !holds(cell) && ++exceptions > allowed;
    });
}

double numberIn(std::string_view cell)
{
    return readNumber(cell, {}).value;
}

bool holdsAddresses(const Cells& cells)
{
    static const QRegularExpression address(
        QStringLiteral(
            R"(^((\d{1,3}\.){3}\d{1,3}([:/]\d+)?|([0-9a-f]{2}[:-]){5}[0-9a-f]{2}|[0-9a-f:]*::[0-9a-f:.]*|([0-9a-f]{1,4}:){7}[0-9a-f]{1,4})$)"),
        QRegularExpression::CaseInsensitiveOption);
    return mostly(cells, [](std::string_view cell) { return toQString(cell).contains(address); });
}

bool holdsDates(const Cells& cells)
{
    return mostly(cells,
                  [](std::string_view cell) { return readDate(cell, {}).state != Reading::Unreadable; });
}

/// Numbers that, read as times, all lie within one year between 1998 and 2039, and are not all one.
bool holdsEpochTimes(const Cells& cells)
{
    double earliest = qInf();
    double latest = 0;
    for (const std::string_view cell : cells) {
        const double seconds = readTime(cell, {}, {}).value;
        if (std::isnan(seconds) || seconds < 9e8 || seconds > 2.2e9)
            return false;
        earliest = std::min(earliest, seconds);
        latest = std::max(latest, seconds);
    }
    return cells.size() >= enoughCells && latest > earliest && latest - earliest < 366 * 86400;
}

/// A spreadsheet's dates, with their times of day.
bool holdsDayNumbers(const Cells& cells)
{
    const auto hasFraction = [](std::string_view cell) { return std::fmod(numberIn(cell), 1.0) > 0; };
    return cells.size() >= enoughCells && mostly(cells, hasFraction)
           && timeCountShownBy(cells, {}) == TimeCount::Days;
}

/// Whole numbers that a double would round, such as hashes and 64-bit IDs. Nothing measures so finely.
bool holdsLongCodes(const Cells& cells)
{
    const auto isLongCode = [](std::string_view cell) {
        return std::abs(numberIn(cell)) >= 0x1p53
               && (cell.starts_with("0x") || std::ranges::all_of(cell.substr(1), isDigit));
    };
    return 2 * std::ranges::count_if(cells, isLongCode) > std::ssize(cells);
}

/// Each cell is one more than the last.
bool countsRows(const Cells& cells)
{
    const auto start = std::span(cells).first(std::min(cells.size(), Sample::consecutiveRows / 2));
    const auto breaksCount = [](std::string_view a, std::string_view b) {
        return numberIn(b) != numberIn(a) + 1;
    };
    return start.size() >= enoughCells && std::ranges::adjacent_find(start, breaksCount) == start.end();
}

std::unordered_set<std::string_view> distinctOf(const Cells& cells)
{
    return {cells.begin(), cells.end()};
}

bool looksLikeLabel(const ColumnEvidence& column, std::optional<Role> byName)
{
    const auto distinct = distinctOf(column.cells);
    const bool numbers = holdsNumbers(column.cells);
    if (byName == Role::Label) { // but not a measurement that is called "y" or "attack_rate"
        constexpr std::size_t mostClassCodes = 50;
        const auto isWhole = [](std::string_view cell) {
            return std::abs(std::fmod(numberIn(cell), 1.0)) == 0;
        };
        return !numbers || (distinct.size() <= mostClassCodes && mostly(column.cells, isWhole));
    }
    if (numbers)
        return false;
    if (byName == Role::Class && column.isLabelled)
        return true;
    // "normal" is also a priority, a state and a size.
    const bool likelyPlace = byName == Role::Class || column.isLast;
    return std::ranges::any_of(distinct, [&](std::string_view cell) {
        return likelyPlace ? namesBenign(cell) : labelKey(cell) == u"benign";
    });
}

/// Many different numbers, however many of the cells say "none" or "unset" instead.
bool holdsNumbersAndAWordForNone(const Cells& cells)
{
    const auto distinct = distinctOf(cells);
    const auto words = std::ranges::count_if(
        distinct, [](std::string_view cell) { return readNumber(cell, {}).state == Reading::Unreadable; });
    return words <= 2 && distinct.size() >= enoughCells;
}

Role roleByCells(const ColumnEvidence& column)
{
    const Cells& cells = column.cells;
    if (cells.empty())
        return Role::Ignored;
    if (column.nominal)
        return Role::Category;
    if (holdsDates(cells) || holdsEpochTimes(cells) || holdsDayNumbers(cells))
        return Role::Time;
    if (holdsNumbers(cells))
        return column.unnamed || countsRows(cells) || holdsLongCodes(cells) ? Role::Identifier : Role::Number;
    if (holdsNumbersAndAWordForNone(cells))
        return Role::Number;
    const bool mostlyDistinct = cells.size() >= enoughCells && 2 * distinctOf(cells).size() > cells.size();
    return mostlyDistinct ? Role::Identifier : Role::Category;
}

/// Whether the cells can be stored as a column of that name usually is.
bool suits(const Field& field, const Cells& cells)
{
    if (field.storage() == Storage::Text || cells.empty())
        return true;
    return holdsNumbers(cells) || (field.role == Role::Time && holdsDates(cells));
}

} // namespace

Field inferField(const ColumnEvidence& column, const Dialect& commonNames)
{
    const DialectColumn* common = commonNames.find(column.name);
    const std::optional<Role> byName = common ? std::optional(common->field.role) : std::nullopt;
    if (holdsAddresses(column.cells))
        return {column.name, Role::Identifier,
                common && common->field.isAddress() ? common->field.meaning : Meaning::None};
    if (looksLikeLabel(column, byName))
        return {column.name, Role::Label};
    if (!common || byName == Role::Label || byName == Role::Class)
        return {column.name, roleByCells(column)};
    if (suits(common->field, column.cells))
        return {column.name, common->field.role, common->field.meaning};
    return {column.name, common->field.isFeature() ? roleByCells(column) : Role::Identifier};
}

bool holdsNumbers(const Cells& cells)
{
    return mostly(cells,
                  [](std::string_view cell) { return readNumber(cell, {}).state != Reading::Unreadable; });
}

} // namespace flowsieve
