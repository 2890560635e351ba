#include "ui/charts/bar_list.h"

#include "ui/charts/marks.h"
#include "ui/charts/scale.h"
#include "ui/theme/shapes.h"

#include <QScrollBar>
#include <QWheelEvent>

#include <algorithm>

namespace flowsieve {

BarList::BarList(QWidget* parent)
    : Chart(tr("Bar list"), parent)
    , m_scrollBar(new QScrollBar(Qt::Vertical, this))
{
    m_scrollBar->setCursor(Qt::ArrowCursor);
    connect(m_scrollBar, &QScrollBar::valueChanged, this, qOverload<>(&QWidget::update));
    placeScrollBar();
}

void BarList::setBars(std::vector<Bar> bars, double fullValue)
{
    const bool sameLabels = std::ranges::equal(bars, m_bars, {}, &Bar::label, &Bar::label);
    m_bars = std::move(bars);
    Extent values;
    for (const Bar& bar : m_bars)
        values.include(bar.value);
    m_fullValue = fullValue > 0 ? fullValue : values.high;
    measureColumns(sameLabels);
    if (!sameLabels) {
        placeScrollBar();
        updateGeometry();
    }
    update();
}

QRect BarList::barRect(int index) const
{
    const int scrollBarRoom = m_scrollBar->isHidden() ? 0 : m_scrollBar->width();
    return {0, index * rowHeight() - m_scrollBar->value(), width() - scrollBarRoom, rowHeight()};
}

QSize BarList::sizeHint() const
{
    return {26 * lineHeight(), std::clamp(itemCount(), 2, 8) * (lineHeight() + 12)};
}

QSize BarList::minimumSizeHint() const
{
    return {15 * lineHeight(), std::clamp(itemCount(), 2, 4) * (lineHeight() + 6)};
}

void BarList::paintChart(QPainter& painter)
{
    for (int index = m_scrollBar->value() / rowHeight();
         index < itemCount() && barRect(index).top() < height(); ++index)
        paintRow(painter, m_bars[index], barRect(index));
}

Chart::Rows BarList::dataRows() const
{
    Rows rows{{tr("Name"), tr("Value"), tr("Detail")}};
    for (const Bar& bar : m_bars)
        rows.append({bar.label, bar.value, bar.detail});
    return rows;
}

void BarList::paintPicture(QPainter& painter)
{
    for (int index = 0; index < itemCount(); ++index)
        paintRow(painter, m_bars[index], QRect(0, index * rowHeight(), width(), rowHeight()));
}

QString BarList::describeItem(int item) const
{
    const Bar& bar = m_bars[item];
    return QStringList{bar.label, bar.valueText, bar.detail}.join(u'\n').trimmed();
}

void BarList::revealItem(int item)
{
    const int top = item * rowHeight();
    m_scrollBar->setValue(std::min(std::max(m_scrollBar->value(), top + rowHeight() - height()), top));
}

void BarList::resizeEvent(QResizeEvent*)
{
    placeScrollBar();
}

void BarList::wheelEvent(QWheelEvent* event)
{
    // Straight to event(): sendEvent would hand an unused turn of the wheel back to this, the bar's parent.
    if (m_scrollBar->isHidden())
        event->ignore();
    else
        static_cast<QObject*>(m_scrollBar)->event(event);
}

int BarList::rowHeight() const
{
    return std::clamp(height() / std::max(itemCount(), 1), lineHeight() + 6, lineHeight() + 20);
}

void BarList::measureColumns(bool sameLabels)
{
    // While only the figures change, as in a drag, columns may widen but not narrow, or the bars would
    // jitter.
    if (!sameLabels)
        m_widths = {};
    const QFontMetricsF metrics(font());
    const QFontMetricsF small(smallFont());
    const double most = 20 * lineHeight();
    for (const Bar& bar : m_bars) {
        if (!sameLabels)
            m_widths.label = std::max(m_widths.label, labelWidth(metrics, bar.label, most));
        m_widths.value = std::max(m_widths.value, labelWidth(metrics, bar.valueText, most));
        m_widths.detail = std::max(m_widths.detail, labelWidth(small, bar.detail, most));
    }
}

void BarList::placeScrollBar()
{
    const int extent = m_scrollBar->sizeHint().width();
    m_scrollBar->setGeometry(width() - extent, 0, extent, height());
    m_scrollBar->setRange(0, std::max(itemCount() * rowHeight() - height(), 0));
    m_scrollBar->setSingleStep(rowHeight());
    m_scrollBar->setPageStep(height());
    m_scrollBar->setVisible(m_scrollBar->maximum() > 0);
}

void BarList::paintRow(QPainter& painter, const Bar& bar, QRectF row) const
{
    constexpr double gap = 10;
    constexpr double thickness = 10;
    constexpr double shortestTrack = 60;
    row.adjust(4, 0, -4, 0);
    const auto paintAtRight = [&](double columnWidth, const QString& text, const QColor& color) {
        paintText(painter, row.adjusted(row.width() - columnWidth, 0, 0, 0), text, color, Qt::AlignRight);
        row.adjust(0, 0, -columnWidth - gap, 0);
    };

    const double label = std::min(m_widths.label, 0.4 * row.width());
    if (m_widths.detail > 0
        && label + shortestTrack + m_widths.value + m_widths.detail + 3 * gap <= row.width()) {
        painter.setFont(smallFont());
        paintAtRight(m_widths.detail, bar.detail, mutedColor());
    }
    painter.setFont(font());
    paintAtRight(m_widths.value, bar.valueText, textColor());
    paintText(painter, {row.topLeft(), QSizeF(label, row.height())}, bar.label, textColor());

    QRectF track(row.left() + label + gap, qRound(row.center().y() - thickness / 2),
                 std::max(row.width() - label - gap, 0.0), thickness);
    paintPanel(painter, track, 3, palette().color(QPalette::Midlight));
    if (bar.value > 0) {
        track.setWidth(std::max(track.width() * std::min(1.0, bar.value / m_fullValue), 2.0));
        paintPanel(painter, track, 3, toneColor(bar.tone, palette()));
    }
}

} // namespace flowsieve
