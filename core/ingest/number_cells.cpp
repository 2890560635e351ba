#include "core/ingest/number_cells.h"

#include "core/base/number_text.h"

#include <charconv>
#include <cmath>

namespace flowsieve {

namespace {

Reading readingOf(std::optional<double> value)
{
    if (!value)
        return {};
    return {std::isnan(*value) ? Reading::Empty : Reading::Read, *value};
}

/// The number if `mark` stands between all its groups of three digits, as in 1,234,567.8.
std::optional<double> parseGrouped(std::string_view text, char mark, char decimalMark)
{
    const std::size_t sign = text.starts_with('-') ? 1 : 0;
    const std::string_view whole = text.substr(sign, text.find(decimalMark) - sign);
    if (whole.size() < 5 || whole.size() % 4 == 0 || whole.front() == '0')
        return std::nullopt;
    for (std::size_t at = 0; at < whole.size(); ++at) {
        if ((whole.size() - at) % 4 == 0 ? whole[at] != mark : !isDigit(whole[at]))
            return std::nullopt;
    }
    std::string digits(text);
    std::erase(digits, mark);
    return parseNumber(digits, decimalMark);
}

/// The two ways to take a mark in one cell.
struct MarkReadings
{
    MarkReadings(std::string_view text, char mark)
    {
        if (text.find(mark) == std::string_view::npos)
            return;
        decimal = parseNumber(text, mark);
        grouping = parseGrouped(text, mark, mark == '.' ? ',' : '.');
    }

    bool onlyDecimal() const { return decimal && !grouping; }
    bool onlyGrouping() const { return grouping && !decimal; }

    std::optional<double> decimal;
    std::optional<double> grouping;
};

Reading readMarked(std::string_view text, NumberStyle style)
{
    const MarkReadings point(text, '.');
    const MarkReadings comma(text, ',');
    // A spreadsheet that expects decimal commas turns 1.307668672 into 1.307.668.672, so points alone do not
    // prove that they group.
    if (point.onlyGrouping() && style.point != NumberStyle::Grouping && text.find(',') == text.npos)
        return {Reading::Ambiguous};
    for (const auto& [readings, use] : {std::pair(point, style.point), std::pair(comma, style.comma)}) {
        if (readings.decimal && readings.grouping && use == NumberStyle::Unclear)
            return {Reading::Ambiguous};
        if (readings.decimal && (!readings.grouping || use == NumberStyle::Decimal))
            return readingOf(readings.decimal);
        if (readings.grouping)
            return readingOf(readings.grouping);
    }
    for (const char mark : {' ', '\''}) {
        for (const char decimalMark : {'.', ','}) {
            if (const std::optional<double> value = parseGrouped(text, mark, decimalMark))
                return readingOf(value);
        }
    }
    return readingOf(parseNumber(text));
}

std::optional<double> parseHexadecimal(std::string_view text)
{
    if (!text.starts_with("0x") && !text.starts_with("0X"))
        return std::nullopt;
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(text.begin() + 2, text.end(), value, 16);
    return error == std::errc() && end == text.end() ? std::optional(double(value)) : std::nullopt;
}

/// The 5 of "(5)" and "5-".
std::optional<std::string_view> accountantsNegative(std::string_view text)
{
    if (text.size() > 2 && text.starts_with('(') && isDigit(text[1]) && text.ends_with(')'))
        return text.substr(1, text.size() - 2);
    if (isDigit(text.front()) && text.ends_with('-'))
        return text.substr(0, text.size() - 1);
    return std::nullopt;
}

/// With the typographer's minus, spaces and digits replaced by the typewriter's.
std::string typewritten(std::string_view text)
{
    return toQString(text).normalized(QString::NormalizationForm_KC).replace(u'\u2212', u'-').toStdString();
}

} // namespace

NumberStyle NumberStyle::with(DecimalMark mark)
{
    return mark == DecimalMark::Point ? NumberStyle{Decimal, Grouping} : NumberStyle{Grouping, Decimal};
}

NumberStyle NumberStyle::shownBy(std::span<const std::string_view> cells)
{
    std::size_t forPoint = 0;
    std::size_t forComma = 0;
    std::size_t groupedByPoints = 0;
    std::size_t withBoth = 0;
    for (const std::string_view cell : cells) {
        const MarkReadings point(unpadded(cell), '.');
        const MarkReadings comma(unpadded(cell), ',');
        const bool both = point.onlyGrouping() && cell.find(',') != cell.npos;
        forPoint += point.onlyDecimal() || comma.onlyGrouping();
        forComma += comma.onlyDecimal() || both;
        groupedByPoints += point.onlyGrouping();
        withBoth += both;
    }
    if (forComma > forPoint)
        return {withBoth > 0 ? Grouping : Unclear, Decimal};
    if (forPoint > 0)
        return with(DecimalMark::Point);
    return {groupedByPoints > 0 ? Unclear : Decimal, Unclear};
}

Reading readNumber(std::string_view cell, NumberStyle style)
{
    const std::string_view text = unpadded(cell);
    if (style.point == NumberStyle::Decimal) {
        if (const std::optional<double> value = parseNumber(text))
            return readingOf(value);
    }
    if (isMissing(text))
        return {Reading::Empty};
    if (const std::optional<double> value = parseHexadecimal(text))
        return readingOf(value);

    constexpr std::string_view prefixes = "KMGT"; // nfdump scales large counts
    if (const std::size_t power = prefixes.find(text.back());
        power != prefixes.npos && text.size() > 2 && text[text.size() - 2] == ' ') {
        Reading scaled = readMarked(text.substr(0, text.size() - 2), style);
        scaled.value = std::round(scaled.value * std::pow(1000.0, double(power + 1)));
        return scaled;
    }
    if (const auto magnitude = accountantsNegative(text)) {
        Reading negative = readMarked(*magnitude, style);
        negative.value = -negative.value;
        return negative;
    }
    return isAscii(text) ? readMarked(text, style) : readMarked(typewritten(text), style);
}

std::string levelOf(std::string_view cell, NumberStyle style, LetterCase letterCase)
{
    const std::string_view text = unpadded(unguarded(unpadded(cell)));
    if (style.point == NumberStyle::Unclear) // codes such as 5.126 are not grouped
        style.point = NumberStyle::Decimal;
    const Reading number = readNumber(text, style);
    if (number.state == Reading::Empty)
        return {};
    if (constexpr double largestCode = 1e12; std::abs(number.value) < largestCode) {
        std::string level;
        appendNumber(level, std::round(number.value * 1000) / 1000);
        return level;
    }
    QString word = printable(text).normalized(QString::NormalizationForm_KC).simplified();
    if (word.size() > 1 && word.indexOf(u'.') == word.size() - 1) // "tcp.", but not the flags ".AP.S."
        word.chop(1);
    if (letterCase == LetterCase::Kept)
        return word.toStdString();
    return (letterCase == LetterCase::Upper ? word.toUpper() : word.toLower()).toStdString();
}

} // namespace flowsieve
