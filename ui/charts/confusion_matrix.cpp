#include "ui/charts/confusion_matrix.h"

#include "ui/charts/marks.h"
#include "ui/charts/scale.h"
#include "ui/theme/colors.h"
#include "ui/theme/shapes.h"
#include "ui/theme/text.h"

#include <algorithm>

namespace flowsieve {

ConfusionMatrix::ConfusionMatrix(QWidget* parent)
    : Chart(tr("Confusion matrix"), parent)
{}

void ConfusionMatrix::setCounts(const std::optional<ConfusionCells>& counts)
{
    m_counts = counts;
    update();
}

qint64 ConfusionMatrix::count(bool attack, bool flagged) const
{
    const ConfusionCells counts = m_counts.value_or(ConfusionCells());
    if (attack)
        return flagged ? counts.caught : counts.missed;
    return flagged ? counts.falseAlarms : counts.correctlyPassed;
}

QRect ConfusionMatrix::cellRect(bool attack, bool flagged) const
{
    constexpr int gap = 6;
    const int header = lineHeight() + gap;
    const QSize cell((width() - header - gap) / 2, (height() - header - gap) / 2);
    return {QPoint(header + (flagged ? cell.width() + gap : 0), header + (attack ? cell.height() + gap : 0)),
            cell};
}

QSize ConfusionMatrix::sizeHint() const
{
    return {20 * lineHeight(), 12 * lineHeight()};
}

void ConfusionMatrix::paintChart(QPainter& painter)
{
    for (const bool second : {false, true}) {
        const QRect cell = cellRect(second, second);
        painter.setFont(smallFont());
        paintText(painter, QRect(cell.left(), 0, cell.width(), lineHeight()),
                  second ? tr("Flagged") : tr("Passed"), mutedColor(), Qt::AlignHCenter);
        paintUprightText(painter, QRect(0, cell.top(), lineHeight(), cell.height()),
                         second ? tr("Attack") : tr("Benign"), mutedColor());
        paintCell(painter, second, false);
        paintCell(painter, second, true);
    }
}

Chart::Rows ConfusionMatrix::dataRows() const
{
    return {{QString(), tr("Passed"), tr("Flagged")},
            {tr("Benign"), count(false, false), count(false, true)},
            {tr("Attack"), count(true, false), count(true, true)}};
}

QString ConfusionMatrix::describeItem(int item) const
{
    const bool attack = item >= 2;
    const bool flagged = item % 2 == 1;
    return tr("%1: %2 of %3 (%4)")
        .arg(cellName(attack, flagged), countText(count(attack, flagged)),
             countText(count(attack, false) + count(attack, true)),
             detailedText(share(attack, flagged), ValueFormat::Share));
}

QString ConfusionMatrix::cellName(bool attack, bool flagged)
{
    if (attack)
        return flagged ? tr("Caught") : tr("Missed");
    return flagged ? tr("False alarms") : tr("Correctly passed");
}

double ConfusionMatrix::share(bool attack, bool flagged) const
{
    const qint64 row = count(attack, false) + count(attack, true);
    return row > 0 ? double(count(attack, flagged)) / double(row) : noValue;
}

QString ConfusionMatrix::shareLine(bool attack, bool flagged) const
{
    if (count(attack, false) + count(attack, true) == 0)
        return attack ? tr("no attacks") : tr("no benign rows");
    return (attack ? tr("%1 of attacks") : tr("%1 of benign")).arg(shareText(share(attack, flagged)));
}

void ConfusionMatrix::paintCell(QPainter& painter, bool attack, bool flagged) const
{
    const QRectF cell = cellRect(attack, flagged);
    const double depth = count(attack, flagged) > 0 ? share(attack, flagged) : 0;
    const QColor tone = toneColor(attack ? Tone::Attack : Tone::Benign, palette());
    paintPanel(painter, cell, controlRadius, blend(surfaceColor(), tone, 0.06 + 0.28 * depth));

    const double line = lineHeight();
    const QString figure = countText(count(attack, flagged));
    const double widthAllows = (cell.width() - 24) / (1.2 * fontMetrics().horizontalAdvance(figure));
    const double scale = std::clamp(std::min(cell.height() / line - 2.6, widthAllows), 1.0, 1.85);
    const auto paintLine = [&](double offset, const QString& text, const QColor& color) {
        paintText(painter, cell.adjusted(3, 0, -3, 0).translated(0, offset), text, color, Qt::AlignHCenter);
    };
    painter.setFont(scaledFont(font(), scale, QFont::DemiBold));
    paintLine(0, figure, textColor());
    painter.setFont(smallFont());
    paintLine(-(scale + 1) * line / 2, cellName(attack, flagged), textColor());
    paintLine((scale + 1) * line / 2, shareLine(attack, flagged), blend(mutedColor(), textColor(), 0.5));
}

} // namespace flowsieve
