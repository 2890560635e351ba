#include "core/triage/explanation.h"

#include "core/base/tr.h"
#include "core/features/shown_level.h"

#include <cmath>

namespace flowsieve {

namespace {

/// The C locale is that of exports, which are the same in every language.
QString wording(const char* text, const QLocale& locale)
{
    return locale == QLocale::c() ? QString::fromUtf8(text) : Tr::tr(text);
}

QString shownNumber(double value, const QLocale& locale)
{
    if (std::isnan(value))
        return wording(TR_NOOP("empty"), locale);
    const bool longWhole = std::abs(value) >= 1000 && std::abs(value) < 1e15;
    return longWhole ? locale.toString(value, 'f', 0) : locale.toString(value, 'g', 4);
}

QString levelText(const Field& field, const QString& level, const QLocale& locale)
{
    return level.isEmpty() ? wording(TR_NOOP("empty"), locale) : shownLevel(field, level);
}

} // namespace

QString Reason::nameText(const QLocale& locale) const
{
    return field.role == Role::Identifier ? wording(TR_NOOP("Service port"), locale) : field.name;
}

QString Reason::valueText(const QLocale& locale) const
{
    return isQuantity(field) ? shownNumber(number, locale) : levelText(field, level, locale);
}

QString Reason::usualText(const QLocale& locale) const
{
    if (isQuantity(field) ? number >= usual.low && number <= usual.high
                          : usual.levels.contains(level, Qt::CaseInsensitive))
        return wording(TR_NOOP("seldom with the other values"), locale);
    QStringList values;
    for (const QString& usualLevel : usual.levels)
        values.append(levelText(field, usualLevel, locale));
    if (isQuantity(field)) {
        const QString low = shownNumber(usual.low, locale);
        const QString high = shownNumber(usual.high, locale);
        values = {low == high ? low
                              : (usual.low < 0 ? wording(TR_NOOP("%1 to %2"), locale)
                                               : wording(TR_NOOP("%1–%2"), locale))
                                    .arg(low, high)};
    }
    return (isNew ? wording(TR_NOOP("never seen in training, usually %1"), locale)
                  : wording(TR_NOOP("usually %1"), locale))
        .arg(values.join(wording(TR_NOOP(" or "), locale)));
}

QString Reason::text(const QLocale& locale) const
{
    return wording(TR_NOOP("%1 %2; %3"), locale).arg(nameText(locale), valueText(locale), usualText(locale));
}

QStringList Explanation::sentences(const QLocale& locale) const
{
    QStringList all;
    for (const Reason& reason : reasons)
        all.append(reason.text(locale));
    return all.isEmpty() ? QStringList(wording(TR_NOOP("No single field stands out"), locale)) : all;
}

QStringList Explanation::firedStages() const
{
    QStringList titles;
    for (const StageScore& stage : stages) {
        if (stage.fired)
            titles.append(stage.title);
    }
    return titles;
}

} // namespace flowsieve
