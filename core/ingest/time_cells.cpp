#include "core/ingest/time_cells.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <vector>

// QDateTime::fromString() needs the format in advance, drops microseconds, and takes longer for one cell than
// the rest of a row does.

namespace flowsieve {

namespace {

constexpr double secondsPerDay = 86'400;

class TimeScanner
{
public:
    explicit TimeScanner(std::string_view text)
        : m_rest(text)
    {}

    struct Digits
    {
        int value = 0;
        std::size_t count = 0;
    };

    bool atEnd() const { return m_rest.empty(); }

    Digits digits(std::size_t most)
    {
        Digits read;
        for (; read.count < most && !atEnd() && isDigit(m_rest.front()); ++read.count) {
            read.value = read.value * 10 + (m_rest.front() - '0');
            m_rest.remove_prefix(1);
        }
        return read;
    }

    /// Takes one character if it is among `any`, and returns it or 0.
    char takeOneOf(std::string_view any)
    {
        if (atEnd() || std::ranges::find(any, m_rest.front()) == any.end())
            return 0;
        return std::exchange(m_rest, m_rest.substr(1)).front();
    }

    void skip(std::string_view any)
    {
        while (takeOneOf(any) != 0) {
        }
    }

    /// Takes `word`, which is in lower case, in any letter case.
    bool take(std::string_view word)
    {
        const bool found = std::ranges::equal(m_rest.substr(0, word.size()), word,
                                              [](char c, char lower) { return (c | 0x20) == lower; });
        m_rest.remove_prefix(found ? word.size() : 0);
        return found;
    }

    /// Takes an English name by its first three letters, and returns its place from 1, or 0.
    int takeName(std::string_view names)
    {
        if (atEnd() || isDigit(m_rest.front()))
            return 0;
        for (std::size_t at = 0; at < names.size(); at += 3) {
            if (take(names.substr(at, 3))) {
                skip("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
                return int(at / 3) + 1;
            }
        }
        return 0;
    }

private:
    std::string_view m_rest;
};

Reading midnightOf(int year, int month, int day)
{
    const auto date = std::chrono::year(year) / month / day;
    if (month > 12 || day > 31 || !date.ok())
        return {};
    return {Reading::Read, double(std::chrono::sys_days(date).time_since_epoch().count()) * secondsPerDay};
}

Reading scanDate(TimeScanner& scanner, std::optional<DateOrder> order)
{
    if (scanner.takeName("montuewedthufrisatsun") != 0)
        scanner.skip(", ");

    std::array<TimeScanner::Digits, 3> parts;
    std::optional<std::size_t> named;
    char mark = 0;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        if (index > 0) {
            mark = scanner.takeOneOf("-/., ");
            scanner.skip(" ");
        }
        if (const int month = scanner.takeName("janfebmaraprmayjunjulaugsepoctnovdec")) {
            parts[index] = {month, 2};
            named = index;
        } else {
            parts[index] = scanner.digits(index == 1 || parts[0].count == 4 ? 2 : 4);
        }
        if (parts[index].count == 0 || parts[index].count == 3)
            return {};
    }

    const auto [first, second, third] = parts;
    if (first.count == 4)
        return midnightOf(first.value, second.value, third.value);
    if (third.count == 1 || mark == 0 || (third.count == 2 && mark == '-' && !named))
        return {}; // 18-03-04 may start with its year
    const int year = third.count == 4 ? third.value : third.value + (third.value < 70 ? 2000 : 1900);
    if (named)
        order = named == 0U ? DateOrder::MonthFirst : DateOrder::DayFirst;
    else if (first.value > 12 || second.value > 12 || first.value == second.value)
        order = first.value > 12 ? DateOrder::DayFirst : DateOrder::MonthFirst;
    else if (!order && mark == '.') // nobody writes the month first with points
        order = DateOrder::DayFirst;
    if (!order)
        return {Reading::Ambiguous};
    return order == DateOrder::DayFirst ? midnightOf(year, second.value, first.value)
                                        : midnightOf(year, first.value, second.value);
}

std::optional<double> scanClock(TimeScanner& scanner)
{
    const auto hours = scanner.digits(2);
    const bool colon = scanner.takeOneOf(":") != 0;
    const auto minutes = scanner.digits(2);
    double seconds = !colon || scanner.takeOneOf(":") != 0 ? scanner.digits(2).value : 0;
    if (scanner.takeOneOf(".,") != 0) {
        constexpr std::array powers{1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9};
        const auto fraction = scanner.digits(powers.size() - 1);
        seconds += fraction.value / powers[fraction.count];
    }
    if (hours.count == 0 || minutes.count != 2 || hours.value > 24 || minutes.value > 59 || seconds >= 61)
        return std::nullopt;

    scanner.skip(" \u202F");
    int hour = hours.value;
    if (scanner.take("am"))
        hour %= 12;
    else if (scanner.take("pm"))
        hour = hour % 12 + 12;
    return hour * 3600 + minutes.value * 60 + seconds;
}

/// Seconds east of UTC. Names such as CST mean several zones, so they are left unread.
int scanZone(TimeScanner& scanner)
{
    scanner.skip(" ");
    if (!scanner.take("utc") && !scanner.take("gmt"))
        scanner.take("z");
    const char sign = scanner.takeOneOf("+-");
    if (sign == 0)
        return 0;
    const int hours = scanner.digits(2).value;
    scanner.skip(":");
    return (sign == '-' ? -60 : 60) * (hours * 60 + scanner.digits(2).value);
}

} // namespace

Reading readDate(std::string_view cell, std::optional<DateOrder> order)
{
    TimeScanner scanner(unpadded(cell));
    const Reading date = scanDate(scanner, order);
    if (date.state == Reading::Unreadable || scanner.atEnd())
        return date;
    scanner.skip("Tt ,:_-");
    const std::optional<double> clock = scanClock(scanner);
    const int offset = scanZone(scanner);
    if (!clock || !scanner.atEnd())
        return {};
    return {date.state, date.value - offset + *clock};
}

Reading readTime(std::string_view cell, std::optional<DateOrder> order, NumberStyle style)
{
    if (cell.find(':') != std::string_view::npos)
        return readDate(cell, order);
    Reading number = readNumber(cell, style);
    if (number.state == Reading::Unreadable)
        return readDate(cell, order);

    constexpr double mostSeconds = 1e11; // the year 5138, but as milliseconds only 1973
    if (std::abs(number.value) >= mostSeconds * 1e9)
        return {};
    double perSecond = 1;
    while (std::abs(number.value) >= mostSeconds * perSecond)
        perSecond *= 1000;
    number.value /= perSecond;
    return number;
}

std::optional<double> readDayNumber(std::string_view cell, NumberStyle style)
{
    constexpr double dayOf1970 = 25'569;
    constexpr double dayOf10000 = 2'958'466;
    const double days = readNumber(cell, style).value;
    if (days >= 0 && days < dayOf10000)
        return std::round((days - dayOf1970) * secondsPerDay * 1000) / 1000;
    return std::nullopt;
}

TimeCount timeCountShownBy(std::span<const std::string_view> cells, NumberStyle style)
{
    constexpr double startOf2000 = 946'684'800;
    constexpr double startOf2040 = 2'208'988'800;
    constexpr double longestSpan = 5 * 366 * secondsPerDay;
    std::size_t numbers = 0;
    std::vector<double> dates;
    for (const std::string_view cell : cells) {
        const std::optional<double> time = readDayNumber(cell, style);
        numbers += time.has_value();
        if (time && *time >= startOf2000 && *time < startOf2040)
            dates.push_back(*time);
    }
    if (numbers == 0)
        return TimeCount::Unclear;
    const bool areDays =
        10 * dates.size() >= 9 * numbers && std::ranges::max(dates) - std::ranges::min(dates) < longestSpan;
    return areDays ? TimeCount::Days : TimeCount::Seconds;
}

std::optional<DateOrder> dateOrderShownBy(std::span<const std::string_view> cells)
{
    std::ptrdiff_t dayFirstLead = 0;
    for (const std::string_view cell : cells) {
        TimeScanner scanner(unpadded(cell));
        const auto first = scanner.digits(4);
        if (first.count > 2 || scanner.takeOneOf("-/.") == 0 || readDate(cell, {}).state != Reading::Read)
            continue;
        dayFirstLead += (first.value > 12) - (scanner.digits(2).value > 12);
    }
    if (dayFirstLead == 0)
        return std::nullopt;
    return dayFirstLead > 0 ? DateOrder::DayFirst : DateOrder::MonthFirst;
}

} // namespace flowsieve
