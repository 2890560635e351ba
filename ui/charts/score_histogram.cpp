#include "ui/charts/score_histogram.h"

#include "ui/theme/shapes.h"
#include "ui/theme/text.h"

#include <QKeyEvent>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace flowsieve {

ScoreHistogram::ScoreHistogram(QWidget* parent)
    : AxisChart(tr("Score histogram"), parent)
{}

void ScoreHistogram::setBins(ScoreBins bins)
{
    m_bins = std::move(bins);
    m_groups = {{tr("Benign"), Tone::Benign, m_bins.benign},
                {tr("Attack"), Tone::Attack, m_bins.attack},
                {tr("Unlabelled"), Tone::Unlabelled, m_bins.unlabelled}};
    for (Group& group : m_groups) {
        group.counts.resize(m_bins.count());
        group.total = std::reduce(group.counts.begin(), group.counts.end());
    }
    std::erase_if(m_groups, [](const Group& group) { return group.total == 0; });

    Extent shares;
    std::vector<LegendEntry> legend;
    for (const Group& group : m_groups) {
        shares.include(double(std::ranges::max(group.counts)) / double(group.total));
        legend.push_back({tr("%1 (%2)").arg(group.name, countText(group.total)), group.tone});
    }
    const Axis x{.title = tr("Score (higher is stranger)"), .minimum = m_bins.low, .maximum = m_bins.high};
    const Axis y{tr("Share of group"), ValueFormat::Share, Axis::Spacing::SquareRoot, 0};
    setFrame({.x = Scale(x), .y = Scale(y, shares), .legend = legend, .headroom = 1.2});
}

void ScoreHistogram::setThreshold(double threshold)
{
    m_threshold = threshold;
    setAccessibleDescription(tr("Scores above %1 are flagged.").arg(numberText(threshold)));
    update();
}

QPoint ScoreHistogram::positionOf(double score) const
{
    return QPointF(xOf(score), plotArea().center().y()).toPoint();
}

void ScoreHistogram::addSeries()
{
    for (const Group& group : m_groups) {
        QList<QPointF> steps{toPixel({m_bins.low, 0})};
        for (int bin = 0; bin < m_bins.count(); ++bin) {
            // Even one row in millions stands clear of the floor.
            const double lowest = plotArea().bottom() - (group.counts[bin] > 0 ? 2 : 0);
            const double y = std::min(toPixel({0, group.share(bin)}).y(), lowest);
            steps << QPointF(xOf(m_bins.edge(bin)), y) << QPointF(xOf(m_bins.edge(bin + 1)), y);
        }
        steps << toPixel({m_bins.high, 0});
        const QColor color = toneColor(group.tone, palette());
        addArea(steps, withOpacity(color, 0.36));
        addLine(steps, QPen(color, 1.3, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    }
}

void ScoreHistogram::paintMarks(QPainter& painter)
{
    const QRectF plot = plotArea();
    const QRectF handle = handleRect();
    const double x = xOf(m_threshold);
    const QColor flagged = toneColor(Tone::Attack, palette());
    painter.fillRect(QRectF(QPointF(x, plot.top()), plot.bottomRight()), withOpacity(flagged, 0.07));
    paintStroke(painter, {plot.bottomLeft(), plot.bottomRight()}, palette().color(QPalette::Dark), 1.4);

    painter.setPen(QPen(mutedColor(), 1, Qt::DashLine));
    painter.drawLine(QPointF(xOf(0), plot.top()), QPointF(xOf(0), plot.bottom()));

    paintOverflowNote(painter);

    const auto paintSide = [&](double left, double right, const QString& text, const QColor& color,
                               Qt::Alignment alignment) {
        if (painter.fontMetrics().horizontalAdvance(text) <= right - left)
            paintText(painter, {left, handle.top(), right - left, handle.height()}, text, color, alignment);
    };
    paintSide(0, handle.left() - 8, tr("Passed"), mutedColor(), Qt::AlignRight);
    paintSide(handle.right() + 8, width(), tr("Flagged"), flagged, Qt::AlignLeft);

    paintStroke(painter, {QPointF(x, handle.center().y()), QPointF(x, plot.bottom())}, textColor(), 2);
    paintHandle(painter);
}

Chart::Rows ScoreHistogram::dataRows() const
{
    Rows rows{{tr("Score above"), tr("Up to")}};
    for (const Group& group : m_groups)
        rows.back().append(group.name);
    for (int bin = 0; bin < itemCount(); ++bin) {
        rows.append(
            {bin > 0 ? m_bins.edge(bin) : noValue, bin + 1 < itemCount() ? m_bins.edge(bin + 1) : noValue});
        for (const Group& group : m_groups)
            rows.back().append(group.counts[bin]);
    }
    return rows;
}

QRectF ScoreHistogram::itemRect(int bin) const
{
    return {QPointF(xOf(m_bins.edge(bin)), plotArea().top()),
            QPointF(xOf(m_bins.edge(bin + 1)), plotArea().bottom())};
}

QString ScoreHistogram::describeItem(int bin) const
{
    const QString from = numberText(m_bins.edge(bin));
    const QString to = numberText(m_bins.edge(bin + 1));
    QStringList lines{tr("Scores from %1 to %2").arg(from, to)};
    if (bin == 0)
        lines = {tr("All scores up to %1").arg(to)};
    else if (bin + 1 == m_bins.count())
        lines = {tr("All scores above %1").arg(from)};
    for (const Group& group : m_groups)
        lines << tr("%1: %2 (%3)").arg(group.name, countText(group.counts[bin]), shareText(group.share(bin)));
    return lines.join(u'\n');
}

void ScoreHistogram::paintHighlight(QPainter& painter, int bin, bool focused)
{
    // The keyboard is on the handle, never on a bin.
    if (focused)
        paintPanel(painter, handleRect().adjusted(-3, -3, 3, 3), handleRect().height() / 2 + 2,
                   Qt::transparent, toneColor(Tone::Accent, palette()), 2);
    else if (!m_grabOffset)
        painter.fillRect(itemRect(bin), withOpacity(textColor(), 0.07));
}

void ScoreHistogram::mousePressEvent(QMouseEvent* event)
{
    const QPointF position = event->position();
    if (event->button() != Qt::LeftButton || isEmpty() || position.y() < handleRect().top())
        return;
    if (handleRect().contains(position)) {
        m_grabOffset = xOf(m_threshold) - position.x();
    } else if (plotArea().adjusted(-8, -height(), 8, 8).contains(position)) {
        m_grabOffset = 0;
        dragTo(position.x());
    }
}

void ScoreHistogram::mouseMoveEvent(QMouseEvent* event)
{
    if (m_grabOffset) {
        dragTo(event->position().x() + *m_grabOffset);
        return;
    }
    AxisChart::mouseMoveEvent(event);
    const bool movable = !isEmpty() && (plotArea() | handleRect()).contains(event->position());
    setCursor(movable ? Qt::SizeHorCursor : Qt::ArrowCursor);
}

void ScoreHistogram::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && std::exchange(m_grabOffset, {}))
        emit thresholdChosen(m_threshold);
}

void ScoreHistogram::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (isEmpty() || (key != Qt::Key_Left && key != Qt::Key_Right && key != Qt::Key_Home))
        return event->matches(QKeySequence::Copy) ? copyData() : event->ignore();
    const double step =
        (m_bins.high - m_bins.low) / (event->modifiers().testFlag(Qt::ShiftModifier) ? 20 : 200);
    const double moved = m_threshold + (key == Qt::Key_Left ? -step : step);
    m_movedByKey = true;
    moveThreshold(key == Qt::Key_Home || std::abs(moved) < step / 1000 ? 0 : moved);
}

void ScoreHistogram::keyReleaseEvent(QKeyEvent* event)
{
    if (!event->isAutoRepeat() && std::exchange(m_movedByKey, false))
        emit thresholdChosen(m_threshold);
    else
        event->ignore();
}

QRectF ScoreHistogram::handleRect() const
{
    const QSizeF size(5 * lineHeight(), lineHeight() + 5);
    const double left =
        std::max(std::min(xOf(m_threshold) - size.width() / 2, width() - size.width() - 3), 3.0);
    return {QPointF(left, plotArea().top() - size.height() - 2), size};
}

void ScoreHistogram::paintHandle(QPainter& painter) const
{
    const QRectF handle = handleRect();
    const double middle = handle.center().y();
    paintPanel(painter, handle, handle.height() / 2, textColor());
    paintChevron(painter, {handle.left() + 9, middle}, Qt::LeftArrow, surfaceColor());
    paintChevron(painter, {handle.right() - 9, middle}, Qt::RightArrow, surfaceColor());
    paintText(painter, handle.adjusted(12, 0, -12, 0), numberText(m_threshold, 3), surfaceColor(),
              Qt::AlignHCenter);
}

void ScoreHistogram::paintOverflowNote(QPainter& painter) const
{
    // A tall last bar would otherwise pass for a cluster of scores at the end of the axis.
    const int last = m_bins.count() - 1;
    double tallest = 0;
    for (const Group& group : m_groups)
        tallest = std::max(tallest, group.share(last));
    const QRectF note(0, toPixel({0, tallest}).y(), itemRect(last).left() - 4, lineHeight());
    if (note.bottom() + lineHeight() < plotArea().bottom())
        paintText(painter, note, tr("above %1").arg(numberText(m_bins.edge(last), 3)), mutedColor(),
                  Qt::AlignRight);
}

void ScoreHistogram::dragTo(double x)
{
    constexpr double snapDistance = 3; // Or the trained threshold could never be hit exactly.
    const QRectF plot = plotArea();
    moveThreshold(
        std::abs(x - xOf(0)) <= snapDistance ? 0 : frame().x.fromUnit((x - plot.left()) / plot.width()));
}

void ScoreHistogram::moveThreshold(double threshold)
{
    threshold = std::clamp(threshold, m_bins.low, m_bins.high);
    if (threshold == m_threshold)
        return;
    setThreshold(threshold);
    emit thresholdMoved(threshold);
}

} // namespace flowsieve
