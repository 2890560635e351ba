// How values are laid along an axis, and which of them get a tick.
#pragma once

#include <QString>

#include <limits>
#include <optional>
#include <vector>

namespace flowsieve {

constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

enum class ValueFormat {
    Number,
    Whole, ///< Ticks only at whole numbers.
    Share  ///< From 0 to 1, shown as a percentage.
};

QString formattedValue(double value, ValueFormat format, int digits);

/// `value` with the digits that a tooltip should have.
QString detailedText(double value, ValueFormat format);

/// The same with "± error", unless the error is NaN.
QString detailedText(double value, double error, ValueFormat format);

/// "title: text", or the text alone if there is no title.
QString titledText(const QString& title, const QString& text);

struct Axis
{
    enum class Spacing {
        Linear,
        Logarithmic, ///< Values of 0 and below are left out.
        SquareRoot
    };

    QString title;
    ValueFormat format = ValueFormat::Number;
    Spacing spacing = Spacing::Linear;
    std::optional<double> minimum; ///< An end that is not given follows the data.
    std::optional<double> maximum;
};

/// The range of the finite values seen so far.
struct Extent
{
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();
    double lowestPositive = std::numeric_limits<double>::infinity();

    void include(double value);
    bool isEmpty() const { return low > high; }
};

struct Tick
{
    double value = 0;
    QString label;
};

class Scale
{
public:
    /// Whatever the arguments, the range is finite and not empty.
    explicit Scale(Axis axis = {}, const Extent& data = {});

    const Axis& axis() const { return m_axis; }

    /// 0 at the low end and 1 at the high end. Not finite for a value that has no place on the axis.
    double toUnit(double value) const { return (warp(value) - m_start) / (m_end - m_start); }
    double fromUnit(double unit) const { return unwarp(m_start + unit * (m_end - m_start)); }

    /// Round values in rising order, about `wanted` of them at most.
    std::vector<Tick> ticks(int wanted) const;

private:
    bool holds(double value) const;
    double warp(double value) const;
    double unwarp(double warped) const;
    std::vector<double> evenTicks(int wanted) const;
    std::vector<double> decadeTicks(int wanted) const;

    Axis m_axis;
    double m_start = 0; ///< Both ends are warped.
    double m_end = 1;
};

} // namespace flowsieve
