#include "ui/theme/text.h"

#include "core/base/spreadsheet.h"
#include "core/base/tr.h"
#include "core/base/visible_text.h"

#include <QLocale>
#include <QStringList>

#include <algorithm>
#include <cmath>

namespace flowsieve {

namespace {

QString notAvailable()
{
    return Tr::tr("n/a");
}

QString percentDigits(double share)
{
    constexpr double step = 0.001;
    const auto digits = [](double value) { return QLocale().toString(100 * value, 'f', 1); };
    if (share > 0 && share < step / 2)
        return u'<' + digits(step);
    if (share < 1 && share >= 1 - step / 2)
        return u'>' + digits(1 - step);
    return digits(share);
}

QString cellText(const QVariant& cell)
{
    if (cell.typeId() == QMetaType::Double) {
        QLocale locale;
        locale.setNumberOptions(QLocale::OmitGroupSeparator);
        const double value = cell.toDouble();
        return std::isnan(value) ? QString() : locale.toString(value, 'g', QLocale::FloatingPointShortest);
    }
    const QString text = cell.toString().simplified();
    // On pasting, quotes around a cell are taken off, and could bare a formula.
    const bool active = looksLikeFormula(text.toStdString()) || text.startsWith(u'"');
    return active ? u'\'' + text : text;
}

} // namespace

QString shareText(double share)
{
    return std::isfinite(share) ? Tr::tr("%1%").arg(percentDigits(share)) : notAvailable();
}

QString shareText(double mean, double deviation)
{
    if (!std::isfinite(mean) || !std::isfinite(deviation))
        return shareText(mean);
    return Tr::tr("%1 ± %2%").arg(percentDigits(mean), QLocale().toString(100 * deviation, 'f', 1));
}

QString countText(qint64 count)
{
    return QLocale().toString(count);
}

QString numberText(double value, int digits)
{
    if (std::isnan(value))
        return notAvailable();
    const bool longWhole = std::abs(value) >= std::pow(10, digits - 1) && std::abs(value) < 1e12;
    return longWhole ? QLocale().toString(value, 'f', 0) : QLocale().toString(value, 'g', digits);
}

QString durationText(double seconds)
{
    if (!std::isfinite(seconds) || seconds < 0)
        return notAvailable();
    if (seconds < 0.9995)
        return Tr::tr("%1 ms").arg(countText(qRound64(1000 * seconds)));
    if (seconds < 9.95 && seconds != std::round(seconds))
        return Tr::tr("%1 s").arg(QLocale().toString(seconds, 'f', 1));
    const qint64 whole = std::llround(seconds);
    if (whole < 60)
        return Tr::tr("%1 s").arg(countText(whole));
    if (whole < 3600) {
        return whole % 60 == 0 ? Tr::tr("%1 min").arg(countText(whole / 60))
                               : Tr::tr("%1 min %2 s").arg(countText(whole / 60), countText(whole % 60));
    }
    const qint64 minutes = std::llround(seconds / 60);
    if (minutes % 60 == 0)
        return Tr::tr("%1 h").arg(countText(minutes / 60));
    return Tr::tr("%1 h %2 min").arg(countText(minutes / 60), countText(minutes % 60));
}

QString shownText(const QString& text, qsizetype longest)
{
    return withoutControls(text.left(longest).replace(u'\t', u' ')) + (text.size() > longest ? "…" : "");
}

QString plainToolTip(const QString& text)
{
    constexpr qsizetype longestUnwrappedLine = 80;
    if (text.isEmpty())
        return {};
    const QString shown = shownText(text);
    const bool wrap = std::ranges::any_of(
        shown.split(u'\n'), [](const QString& line) { return line.size() > longestUnwrappedLine; });
    return QStringLiteral("<p style='white-space:%1'>%2</p>")
        .arg(QLatin1String(wrap ? "pre-wrap" : "pre"), shown.toHtmlEscaped());
}

QString withoutMnemonics(QString text)
{
    return withoutControls(std::move(text)).replace(u'&', QLatin1String("&&"));
}

QString tabSeparatedText(const QList<QVariantList>& rows)
{
    QString text;
    for (const QVariantList& row : rows) {
        QStringList cells;
        std::ranges::transform(row, std::back_inserter(cells), cellText);
        text += cells.join(u'\t') + u'\n';
    }
    return text;
}

} // namespace flowsieve
