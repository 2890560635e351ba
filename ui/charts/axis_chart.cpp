#include "ui/charts/axis_chart.h"

#include "ui/charts/marks.h"
#include "ui/theme/shapes.h"

#include <QAreaSeries>
#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>

#include <algorithm>
#include <cmath>

namespace flowsieve {

namespace {

/// Qt Charts cuts off what leaves its plot, so that is a little larger than ours, for lines along the edge.
constexpr QMarginsF plotBleed(2, 2, 2, 2);

/// Qt Charts' y rises upwards.
QList<QPointF> flipped(QList<QPointF> pixels)
{
    for (QPointF& pixel : pixels)
        pixel.setY(-pixel.y());
    return pixels;
}

QCategoryAxis* pixelAxis(double low, double high, const QFont& font, const QPalette& palette)
{
    auto* axis = new QCategoryAxis;
    axis->setRange(low, high);
    axis->setStartValue(low - 10);
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setTruncateLabels(false);
    axis->setLabelsFont(font);
    axis->setLabelsBrush(palette.placeholderText());
    axis->setLineVisible(false);
    axis->setGridLinePen(QPen(palette.color(QPalette::Midlight), 1));
    return axis;
}

double widestLabel(const std::vector<Tick>& ticks, const QFontMetricsF& metrics)
{
    double widest = 0;
    for (const Tick& tick : ticks)
        widest = std::max(widest, metrics.horizontalAdvance(tick.label));
    return widest;
}

} // namespace

AxisChart::AxisChart(const QString& title, QWidget* parent)
    : Chart(title, parent)
    , m_scene(new QGraphicsScene(this))
{
    m_scene->setItemIndexMethod(QGraphicsScene::NoIndex);
}

void AxisChart::setFrame(Frame frame)
{
    m_frame = std::move(frame);
    m_arrangement.reset();
    update();
}

QPointF AxisChart::toPixel(QPointF value) const
{
    const QRectF plot = plotArea();
    return {plot.left() + m_frame.x.toUnit(value.x()) * plot.width(),
            plot.bottom() - m_frame.y.toUnit(value.y()) * plot.height()};
}

QPointF AxisChart::toPixelWithin(QPointF value) const
{
    const QRectF plot = plotArea();
    const QPointF pixel = toPixel(value);
    return {pixel.x() > plot.left() ? std::min(pixel.x(), plot.right()) : plot.left(),
            pixel.y() < plot.bottom() ? std::max(pixel.y(), plot.top()) : plot.bottom()};
}

void AxisChart::addLine(const QList<QPointF>& pixels, const QPen& pen)
{
    auto* line = new QLineSeries;
    line->replace(flipped(pixels));
    line->setPen(pen);
    addToScene(line);
}

void AxisChart::addArea(const QList<QPointF>& pixels, const QColor& color)
{
    auto* area = new QAreaSeries;
    const double floor = plotArea().bottom();
    const auto edge = [area](const QList<QPointF>& points) {
        auto* line = new QLineSeries(area);
        line->replace(flipped(points));
        return line;
    };
    area->setUpperSeries(edge(pixels));
    area->setLowerSeries(edge({{pixels.front().x(), floor}, {pixels.back().x(), floor}}));
    area->setPen(Qt::NoPen);
    area->setBrush(color);
    addToScene(area);
}

void AxisChart::paintChart(QPainter& painter)
{
    const QRectF plot = plotArea();
    if (std::exchange(m_sceneIsStale, false))
        rebuildScene();

    // Qt Charts rules a box around its plot, which would double the grid lines along our edge.
    const QRect box = plot.marginsAdded(plotBleed).toAlignedRect();
    painter.setClipRegion(QRegion(rect()) - box + box.adjusted(1, 1, -1, -1));
    m_scene->render(&painter, rect(), rect());
    painter.setClipping(false);

    painter.setFont(smallFont());
    arrangement().legend.paint(painter, palette());
    paintText(painter, QRectF(plot.left(), height() - lineHeight(), plot.width(), lineHeight()),
              m_frame.x.axis().title, mutedColor(), Qt::AlignHCenter);
    const double overhang = std::min(plot.top() - arrangement().legend.height(), height() - plot.bottom());
    paintUprightText(painter, QRectF(0, plot.top() - overhang, lineHeight(), plot.height() + 2 * overhang),
                     m_frame.y.axis().title, mutedColor());
    paintMarks(painter);
}

void AxisChart::changeEvent(QEvent* event)
{
    m_arrangement.reset();
    Chart::changeEvent(event);
}

const AxisChart::Arrangement& AxisChart::arrangement() const
{
    if (m_arrangement && m_arrangement->size == size())
        return *m_arrangement;

    const QFontMetricsF metrics(smallFont());
    const double line = lineHeight();
    const auto titleRoom = [line](const Scale& scale) { return scale.axis().title.isEmpty() ? 0 : line + 2; };
    Arrangement fresh{.size = size()};
    fresh.legend = Legend(m_frame.legend, smallFont(), QSizeF(width(), 0.35 * height()));

    const double top = fresh.legend.height() + (m_frame.headroom + 0.7) * line;
    const double bottom = std::max(height() - titleRoom(m_frame.x) - line - 10, top + 1);
    fresh.yTicks = m_frame.y.ticks(int((bottom - top) / (1.8 * line)));

    const double left = titleRoom(m_frame.y) + widestLabel(fresh.yTicks, metrics) + 14;
    if (m_frame.xTicks) {
        const double labelRoom = widestLabel(m_frame.x.ticks(8), metrics) + 2 * line;
        fresh.xTicks = m_frame.x.ticks(std::min(int((width() - left) / labelRoom), 10));
    }
    const double right = std::max(width() - widestLabel(fresh.xTicks, metrics) / 2 - 6, left + 1);

    // Through the middle of pixels, so that grid lines are sharp.
    fresh.plot = QRectF(QPointF(int(left), int(top)), QPointF(int(right), int(bottom))).translated(0.5, 0.5);
    m_sceneIsStale = true;
    return m_arrangement.emplace(std::move(fresh));
}

void AxisChart::rebuildScene()
{
    m_scene->clear();
    m_chart = new QChart;
    m_scene->addItem(m_chart);
    m_chart->setBackgroundVisible(false);
    m_chart->legend()->hide();
    m_chart->setMargins({});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->setMinimumSize(1, 1);

    const QRectF area = plotArea().marginsAdded(plotBleed);
    const auto sharp = [](double pixel) { return std::floor(pixel + 0.01) + 0.5; };
    QCategoryAxis* x = pixelAxis(area.left(), area.right(), smallFont(), palette());
    for (const Tick& tick : arrangement().xTicks)
        x->append(tick.label, sharp(toPixel({tick.value, 0}).x()));
    QCategoryAxis* y = pixelAxis(-area.bottom(), -area.top(), smallFont(), palette());
    for (const Tick& tick : arrangement().yTicks)
        y->append(tick.label, -sharp(toPixel({0, tick.value}).y()));
    m_chart->addAxis(x, Qt::AlignBottom);
    m_chart->addAxis(y, Qt::AlignLeft);

    addSeries();

    // The axes of Qt 6.4 ignore setPlotArea(). So see what room their labels take, and put that around ours.
    const auto layOut = [this](const QRectF& geometry) {
        m_chart->setGeometry(geometry);
        m_chart->layout()->invalidate();
        m_chart->layout()->activate();
    };
    const QRectF trial(0, 0, 1000, 1000);
    layOut(trial);
    const QRectF plot = m_chart->plotArea();
    layOut(area.adjusted(-plot.left(), -plot.top(), trial.right() - plot.right(),
                         trial.bottom() - plot.bottom()));
}

void AxisChart::addToScene(QAbstractSeries* series)
{
    m_chart->addSeries(series);
    for (QAbstractAxis* axis : m_chart->axes()) {
        // Attaching a series fits an axis that has no series yet to the data.
        auto* pixels = static_cast<QValueAxis*>(axis);
        const auto [low, high] = std::pair(pixels->min(), pixels->max());
        series->attachAxis(axis);
        pixels->setRange(low, high);
    }
}

} // namespace flowsieve
