#include "ui/alerts/timeline_chart.h"

#include "ui/theme/shapes.h"
#include "ui/theme/text.h"
#include "ui/widgets/time_text.h"

#include <QMouseEvent>

#include <algorithm>
#include <cmath>

namespace flowsieve {

namespace {

QString timeOfDayFormat(double step)
{
    return step < 60 ? "hh:mm:ss" : "hh:mm";
}

} // namespace

TimelineChart::TimelineChart(QWidget* parent)
    : Chart(tr("Timeline"), parent)
{
    setPlaceholder(tr("Loading…"));
}

void TimelineChart::setTimeline(Timeline timeline)
{
    m_timeline = std::move(timeline);
    update();
}

void TimelineChart::setPeriod(std::optional<Period> period)
{
    m_period = period;
    update();
}

QString TimelineChart::periodText(Period period) const
{
    const double from = m_timeline.edge(period.first);
    const double to = m_timeline.edge(period.last + 1);
    if (!m_timeline.hasTimes)
        return tr("Rows %1 – %2").arg(countText(qRound64(from) + 1), countText(qRound64(to)));
    const QString time = timeOfDayFormat(m_timeline.step);
    const bool sameDay = utcText(from, u"yyyyMMdd") == utcText(to, u"yyyyMMdd");
    return tr("%1 – %2 UTC")
        .arg(utcText(from, dayFormat() + u' ' + time),
             utcText(to, sameDay ? time : dayFormat() + u' ' + time));
}

QRectF TimelineChart::plotArea() const
{
    const double names = QFontMetricsF(smallFont()).horizontalAdvance(tr("Flagged")) + 10;
    return QRectF(rect()).adjusted(names, 0, -1, -lineHeight() - 2);
}

QRectF TimelineChart::itemRect(int bin) const
{
    const QRectF plot = plotArea();
    const double pitch = plot.width() / itemCount();
    return {plot.left() + bin * pitch, plot.top(), pitch, plot.height()};
}

int TimelineChart::binAt(double x) const
{
    const QRectF plot = plotArea();
    return std::clamp(static_cast<int>((x - plot.left()) / plot.width() * itemCount()), 0, itemCount() - 1);
}

void TimelineChart::paintChart(QPainter& painter)
{
    painter.setFont(smallFont());
    if (m_period) {
        const QColor accent = toneColor(Tone::Accent, palette());
        paintPanel(painter, itemRect(m_period->first) | itemRect(m_period->last), 2,
                   withOpacity(accent, 0.16), accent);
    }
    QRectF lane = plotArea();
    lane.setHeight(std::floor(lane.height() / 2));
    paintLane(painter, lane, tr("All"), m_timeline.all, Tone::Unlabelled);
    paintLane(painter, lane.translated(0, lane.height()), tr("Flagged"), m_timeline.flagged, Tone::Attack);
    paintTicks(painter);
}

void TimelineChart::paintLane(QPainter& painter, const QRectF& lane, const QString& name,
                              std::span<const qint64> counts, Tone tone) const
{
    paintText(painter, {0, lane.top(), lane.left(), lane.height()}, name, mutedColor());
    painter.fillRect(QRectF(lane.left(), lane.bottom(), lane.width(), 1), palette().color(QPalette::Mid));
    const QColor color = withOpacity(toneColor(tone, palette()), tone == Tone::Attack ? 0.85 : 0.45);
    const auto most = static_cast<double>(std::ranges::max(counts));
    for (int bin = 0; bin < itemCount(); ++bin) {
        if (counts[bin] == 0)
            continue;
        const double height = std::max(static_cast<double>(counts[bin]) / most * (lane.height() - 4), 1.5);
        const QRectF slot = itemRect(bin);
        const double left = std::round(slot.left());
        const double width = std::max(std::round(slot.right()) - left - 1, 1.0);
        painter.fillRect(QRectF(left, lane.bottom() - height, width, height), color);
    }
}

void TimelineChart::paintTicks(QPainter& painter) const
{
    constexpr double day = 86'400;
    const QRectF plot = plotArea();
    const double room = 5.0 * lineHeight();
    const double length = m_timeline.step * itemCount();
    const double step = m_timeline.roundLength(length * room / std::max(plot.width(), room));
    const double first = std::ceil(m_timeline.start / step) * step;
    for (int index = 0; index * room < plot.width(); ++index) {
        const double value = first + index * step;
        const double x = std::round(plot.left() + (value - m_timeline.start) / length * plot.width());
        const QString format = std::fmod(value, day) == 0 ? dayFormat() : timeOfDayFormat(step);
        const QString text = m_timeline.hasTimes ? utcText(value, format) : countText(qRound64(value));
        if (x + painter.fontMetrics().horizontalAdvance(text) + 4 > width())
            break;
        painter.fillRect(QRectF(x, plot.bottom(), 1, 6), palette().color(QPalette::Dark));
        paintText(painter, QRectF(x + 4, height() - lineHeight(), room, lineHeight()), text, mutedColor());
    }
    paintText(painter, QRectF(0, height() - lineHeight(), plot.left(), lineHeight()),
              m_timeline.hasTimes ? tr("UTC") : tr("Row"), mutedColor());
}

Chart::Rows TimelineChart::dataRows() const
{
    Rows rows{{tr("Period"), tr("All"), tr("Flagged")}};
    for (int bin = 0; bin < itemCount(); ++bin)
        rows.append({periodText({bin, bin}), m_timeline.all[bin], m_timeline.flagged[bin]});
    return rows;
}

QString TimelineChart::describeItem(int bin) const
{
    return tr("%1\n%3 of %2 flagged")
        .arg(periodText({bin, bin}), countText(m_timeline.all[bin]), countText(m_timeline.flagged[bin]));
}

void TimelineChart::activateItem(int bin)
{
    const Period before = m_period.value_or(Period{bin, bin});
    setPeriod(Period{std::min(before.first, bin), std::max(before.last, bin)});
    emit periodChosen();
}

void TimelineChart::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && !isEmpty()) {
        m_anchor = binAt(event->position().x());
        setPeriod(Period{*m_anchor, *m_anchor});
    }
}

void TimelineChart::mouseMoveEvent(QMouseEvent* event)
{
    Chart::mouseMoveEvent(event);
    if (m_anchor && !isEmpty()) {
        const int bin = binAt(event->position().x());
        setPeriod(Period{std::min(*m_anchor, bin), std::max(*m_anchor, bin)});
    }
}

void TimelineChart::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && std::exchange(m_anchor, {}))
        emit periodChosen();
}

void TimelineChart::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape || !m_period)
        return Chart::keyPressEvent(event);
    setPeriod(std::nullopt);
    emit periodChosen();
}

} // namespace flowsieve
