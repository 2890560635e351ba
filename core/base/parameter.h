// A setting with its range, default and help. Forms, command-line options and sweeps are all made from these.
#pragma once

#include <QJsonObject>
#include <QString>

#include <map>
#include <span>
#include <vector>

namespace flowsieve {

struct Parameter
{
    enum Kind {
        Whole,
        Real,
        Positive, ///< A real number that may come close to `minimum`, but not reach it.
        Choice,   ///< An index into `choices`.
    };

    const char* key; ///< Its name in files, and on the command line after "--".
    const char* title;
    const char* help;
    Kind kind;
    double initial;
    double minimum = 0;
    double maximum = 0;
    std::span<const char* const> choices;
    std::span<const char* const>
        choiceTitles; ///< For people. Without them, the choices are shown as they are.

    QString translatedTitle() const;
    QString translatedHelp() const;

    /// Throws an Error that gives the range.
    void check(double value) const;

    /// The value as the window shows it.
    QString shownText(double value) const;

    /// The value as it is typed on the command line, and back. A share may be typed as "1%" too.
    QString text(double value) const;
    double parse(const QString& text) const;
};

using Parameters = std::vector<const Parameter*>;

/// Holds only values that are in range. A parameter that was never set has its default.
class ParameterValues
{
public:
    double operator[](const Parameter& parameter) const;
    int whole(const Parameter& parameter) const { return static_cast<int>((*this)[parameter]); }

    template <typename Enum>
    Enum choice(const Parameter& parameter) const
    {
        return static_cast<Enum>(whole(parameter));
    }

    void set(const Parameter& parameter, double value);
    void unset(const Parameter& parameter) { m_values.erase(&parameter); }
    bool isSet(const Parameter& parameter) const { return m_values.contains(&parameter); }

    QJsonObject toJson(const Parameters& parameters) const;
    static ParameterValues fromJson(const QJsonObject& json, const Parameters& parameters);

private:
    std::map<const Parameter*, double> m_values;
};

} // namespace flowsieve
