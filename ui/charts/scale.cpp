#include "ui/charts/scale.h"

#include "core/base/tr.h"
#include "ui/theme/text.h"

#include <algorithm>
#include <cmath>

namespace flowsieve {

namespace {

constexpr double roundingSlack = 1e-9;

/// The least of 1, 2 and 5 times a power of ten that is no less than `least`.
double roundStep(double least)
{
    const double decade = std::pow(10, std::floor(std::log10(least)));
    for (const double multiple : {1, 2, 5}) {
        if (multiple * decade >= least * (1 - roundingSlack))
            return multiple * decade;
    }
    return 10 * decade;
}

} // namespace

QString formattedValue(double value, ValueFormat format, int digits)
{
    return format == ValueFormat::Share && std::isfinite(value)
               ? Tr::tr("%1%").arg(numberText(100 * value, digits))
               : numberText(value, digits);
}

QString detailedText(double value, ValueFormat format)
{
    return formattedValue(value, format, format == ValueFormat::Share ? 5 : 6);
}

QString detailedText(double value, double error, ValueFormat format)
{
    return std::isnan(error)
               ? detailedText(value, format)
               : Tr::tr("%1 ± %2").arg(detailedText(value, format), formattedValue(error, format, 3));
}

QString titledText(const QString& title, const QString& text)
{
    return title.isEmpty() ? text : Tr::tr("%1: %2").arg(title, text);
}

void Extent::include(double value)
{
    if (!std::isfinite(value))
        return;
    low = std::min(low, value);
    high = std::max(high, value);
    if (value > 0)
        lowestPositive = std::min(lowestPositive, value);
}

Scale::Scale(Axis axis, const Extent& data)
    : m_axis(std::move(axis))
{
    const bool logarithmic = m_axis.spacing == Axis::Spacing::Logarithmic;
    const auto usable = [](double warped) { return std::abs(warped) < 1e300; };
    const double fixedStart = warp(m_axis.minimum.value_or(noValue));
    const double fixedEnd = warp(m_axis.maximum.value_or(noValue));
    double start = usable(fixedStart) ? fixedStart : warp(logarithmic ? data.lowestPositive : data.low);
    double end = usable(fixedEnd) ? fixedEnd : warp(data.high);
    if (!usable(start))
        start = usable(end) ? end - 1 : 0;
    if (!usable(end))
        end = start + 1;

    const bool flat = end - start <= 1e-6 * std::abs(start);
    const double padding = flat ? (start == 0 ? 1 : 0.1 * std::abs(start)) : 0.04 * (end - start);
    m_start = usable(fixedStart) ? start : start - padding;
    m_end = usable(fixedEnd) && !flat ? end : std::max(start, end) + padding;

    // Padding must not suggest values that cannot be.
    if (!logarithmic && start >= 0)
        m_start = std::max(m_start, 0.0);
    if (m_axis.format == ValueFormat::Share && end <= warp(1) && m_start < warp(1))
        m_end = std::min(m_end, warp(1));
}

std::vector<Tick> Scale::ticks(int wanted) const
{
    wanted = std::max(wanted, 3);
    std::vector<double> values;
    if (m_axis.spacing != Axis::Spacing::Linear)
        values = decadeTicks(wanted);
    if (values.size() < 2)
        values = evenTicks(wanted);
    std::vector<Tick> ticks;
    ticks.reserve(values.size());
    for (const double value : values) {
        if (holds(value))
            ticks.push_back({value, formattedValue(value, m_axis.format, 9)});
    }
    return ticks;
}

bool Scale::holds(double value) const
{
    return std::abs(toUnit(value) - 0.5) <= 0.5 + roundingSlack;
}

double Scale::warp(double value) const
{
    if (m_axis.spacing == Axis::Spacing::Logarithmic)
        return std::log10(value);
    return m_axis.spacing == Axis::Spacing::SquareRoot ? std::sqrt(value) : value;
}

double Scale::unwarp(double warped) const
{
    if (m_axis.spacing == Axis::Spacing::Logarithmic)
        return std::pow(10, std::clamp(warped, -300.0, 300.0));
    return m_axis.spacing == Axis::Spacing::SquareRoot ? warped * warped : warped;
}

std::vector<double> Scale::evenTicks(int wanted) const
{
    const double low = fromUnit(0);
    const double high = fromUnit(1);
    const double step =
        std::max(roundStep((high - low) / wanted), m_axis.format == ValueFormat::Whole ? 1.0 : 0);
    const double first = std::ceil(low / step - roundingSlack);
    std::vector<double> values;
    for (int index = 0; index <= wanted && first + index <= high / step + roundingSlack; ++index)
        values.push_back((first + index) * step);
    return values;
}

std::vector<double> Scale::decadeTicks(int wanted) const
{
    const double high = fromUnit(1);
    const double low = fromUnit(0) > 0 ? fromUnit(0) : high / 1000;
    std::vector<double> values;
    // Takes those that keep their distance: 0 first, then powers of ten, then fives, then twos.
    const auto offer = [&](double value) {
        const double unit = toUnit(value);
        const auto crowds = [&](double taken) { return std::abs(toUnit(taken) - unit) < 0.75 / wanted; };
        const bool fits = m_axis.format != ValueFormat::Whole || value == std::floor(value);
        if (fits && holds(value) && std::ranges::none_of(values, crowds))
            values.push_back(value);
    };
    offer(0);
    const auto decadeOf = [](double value) { return int(std::clamp(std::log10(value), -300.0, 300.0)); };
    for (const double multiple : {1, 5, 2}) {
        for (int decade = decadeOf(high) + 1; decade >= decadeOf(low) - 1; --decade)
            offer(multiple * std::pow(10, decade));
    }
    std::ranges::sort(values);
    return values;
}

} // namespace flowsieve
