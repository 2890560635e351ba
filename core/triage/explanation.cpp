#include "core/triage/explanation.h"

#include "core/base/tr.h"
#include "core/capture/protocol_names.h"

#include <cmath>

namespace flowsieve {

namespace {

QString shownNumber(double value, const QLocale& locale)
{
    if (std::isnan(value))
        return Tr::tr("empty");
    const bool longWhole = std::abs(value) >= 1000 && std::abs(value) < 1e15;
    return longWhole ? locale.toString(value, 'f', 0) : locale.toString(value, 'g', 4);
}

QString shownLevel(const Field& field, const QString& level)
{
    constexpr qsizetype longestLevel = 60;
    if (level.isEmpty())
        return Tr::tr("empty");
    if (const std::optional<QString> name = capture::netFlowCellName(field, level))
        return *name;
    return level.size() > longestLevel ? level.left(longestLevel) + u'…' : level;
}

} // namespace

QString Reason::valueText(const QLocale& locale) const
{
    return isQuantity(field) ? shownNumber(number, locale) : shownLevel(field, level);
}

QString Reason::usualText(const QLocale& locale) const
{
    if (isQuantity(field) ? number >= usual.low && number <= usual.high : usual.levels.contains(level))
        return Tr::tr("seldom with the other values");
    QStringList values;
    for (const QString& usualLevel : usual.levels)
        values.append(shownLevel(field, usualLevel));
    if (isQuantity(field)) {
        const QString low = shownNumber(usual.low, locale);
        const QString high = shownNumber(usual.high, locale);
        values = {low == high ? low : (usual.low < 0 ? Tr::tr("%1 to %2") : Tr::tr("%1–%2")).arg(low, high)};
    }
    return (isNew ? Tr::tr("never seen in training, usually %1") : Tr::tr("usually %1"))
        .arg(values.join(Tr::tr(" or ")));
}

QString Reason::text(const QLocale& locale) const
{
    return Tr::tr("%1 %2; %3").arg(field.name, valueText(locale), usualText(locale));
}

QStringList Explanation::sentences(const QLocale& locale) const
{
    QStringList all;
    for (const Reason& reason : reasons)
        all.append(reason.text(locale));
    return all.isEmpty() ? QStringList(Tr::tr("No single field stands out")) : all;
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
