#include "core/base/parameter.h"

#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/base/tr.h"

#include <QLocale>

#include <cmath>

namespace flowsieve {

namespace {

[[noreturn]] void refuse(const Parameter& parameter, const QString& given)
{
    const QString low = exactText(parameter.minimum);
    const QString high = exactText(parameter.maximum);
    QString range;
    switch (parameter.kind) {
    case Parameter::Whole:
        range = Tr::tr("a whole number from %1 to %2").arg(low, high);
        break;
    case Parameter::Real:
        range = Tr::tr("a number from %1 to %2").arg(low, high);
        break;
    case Parameter::Positive:
        range = Tr::tr("a number above %1 and at most %2").arg(low, high);
        break;
    case Parameter::Choice:
        range = Tr::tr("one of %1")
                    .arg(QStringList(parameter.choices.begin(), parameter.choices.end()).join(u", "));
        break;
    }
    throw Error(Tr::tr("%1 (--%2) must be %3, not %4.")
                    .arg(parameter.translatedTitle(), QLatin1String(parameter.key), range, given));
}

} // namespace

QString Parameter::translatedTitle() const
{
    return Tr::tr(title);
}

QString Parameter::translatedHelp() const
{
    return Tr::tr(help);
}

void Parameter::check(double value) const
{
    const double highest = kind == Choice ? static_cast<double>(choices.size()) - 1 : maximum;
    const bool inRange = (kind == Positive ? value > minimum : value >= minimum) && value <= highest;
    const bool mayBeFraction = kind == Real || kind == Positive;
    if (!inRange || (!mayBeFraction && value != std::floor(value)))
        refuse(*this, exactText(value));
}

QString Parameter::text(double value) const
{
    return kind == Choice ? QString::fromLatin1(choices[static_cast<std::size_t>(value)]) : exactText(value);
}

QString Parameter::shownText(double value) const
{
    if (kind == Choice)
        return choiceTitles.empty() ? text(value) : Tr::tr(choiceTitles[static_cast<std::size_t>(value)]);
    return text(value).replace(u'.', QLocale().decimalPoint());
}

double Parameter::parse(const QString& text) const
{
    const QString word = text.trimmed().toLower();
    for (std::size_t index = 0; index < choices.size(); ++index) {
        if (word == QLatin1String(choices[index]))
            return static_cast<double>(index);
    }
    const bool isPercentage = maximum <= 1 && word.endsWith(u'%');
    const std::optional<double> value =
        parseNumber((isPercentage ? word.chopped(1).trimmed() + "e-2" : word).toStdString());
    if (!value || kind == Choice)
        refuse(*this, u'"' + text + u'"');
    check(*value);
    return *value;
}

double ParameterValues::operator[](const Parameter& parameter) const
{
    const auto found = m_values.find(&parameter);
    return found == m_values.end() ? parameter.initial : found->second;
}

void ParameterValues::set(const Parameter& parameter, double value)
{
    parameter.check(value);
    m_values[&parameter] = value;
}

QJsonObject ParameterValues::toJson(const Parameters& parameters) const
{
    QJsonObject json;
    for (const Parameter* parameter : parameters) {
        const double value = (*this)[*parameter];
        json[QLatin1String(parameter->key)] =
            parameter->kind == Parameter::Choice ? QJsonValue(parameter->text(value)) : QJsonValue(value);
    }
    return json;
}

ParameterValues ParameterValues::fromJson(const QJsonObject& json, const Parameters& parameters)
{
    ParameterValues values;
    for (const Parameter* parameter : parameters) {
        const QJsonValue value = json[QLatin1String(parameter->key)];
        if (!value.isUndefined())
            values.set(*parameter, value.isString() ? parameter->parse(value.toString()) : value.toDouble());
    }
    return values;
}

} // namespace flowsieve
