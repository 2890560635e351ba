#include "core/base/number_text.h"

#include <fast_float/fast_float.h>

#include <array>
#include <charconv>
#include <cmath>

namespace flowsieve {

namespace {

template <typename Number>
void appendShortest(std::string& text, Number value)
{
    std::array<char, 32> digits;
    text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
}

} // namespace

std::optional<double> parseNumber(std::string_view text, char decimalMark)
{
    if (text.starts_with('+'))
        text.remove_prefix(1);
    double value = 0;
    const auto [end, error] = fast_float::from_chars_advanced(
        text.begin(), text.end(), value, fast_float::parse_options(fast_float::general, decimalMark));
    if (error == std::errc::invalid_argument || end != text.end())
        return std::nullopt;
    return value;
}

std::optional<double> parseExactNumber(std::string_view text)
{
    const std::optional<double> number = parseNumber(text);
    if (!number || !std::isfinite(*number))
        return std::nullopt;
    std::string written;
    appendNumber(written, *number);
    return written == text ? number : std::nullopt;
}

void appendNumber(std::string& text, double value)
{
    constexpr double largestExactWhole = 0x1p53;
    if (std::abs(value) <= largestExactWhole && static_cast<double>(static_cast<long long>(value)) == value)
        appendShortest(text, static_cast<long long>(value));
    else
        appendShortest(text, value);
}

void appendNumber(std::string& text, float value)
{
    appendShortest(text, value);
}

QString exactText(double value)
{
    std::string text;
    appendNumber(text, value);
    return QString::fromStdString(text);
}

} // namespace flowsieve
