#include "ui/charts/line_chart.h"

#include "ui/charts/line_reduction.h"
#include "ui/charts/marks.h"

#include <algorithm>

namespace flowsieve {

LineChart::LineChart(QWidget* parent)
    : AxisChart(tr("Line chart"), parent)
{}

void LineChart::setAxes(const Axis& x, const Axis& y)
{
    m_xAxis = x;
    m_yAxis = y;
    refresh();
}

void LineChart::setSeries(std::vector<LineSeries> series)
{
    m_series = std::move(series);
    m_xExtent = m_yExtent = {};
    for (int line = 0; line < std::ssize(m_series); ++line) {
        for (int index = m_series[line].marked ? markedPoint : 0; index < std::ssize(m_series[line].points);
             ++index)
            include({line, index});
    }
    refresh();
}

void LineChart::appendPoint(int series, QPointF point)
{
    if (series >= std::ssize(m_series))
        m_series.resize(series + 1);
    std::vector<QPointF>& points = m_series.at(series).points;
    points.push_back(point);
    include({series, int(points.size()) - 1});
    refresh();
}

void LineChart::addSeries()
{
    constexpr double farthest = 1e6; // Qt Charts drops a line whose pixels overflow an int.
    std::vector<QList<QPointF>> lines(m_series.size());
    for (const PointId point : shownPoints()) {
        const QPointF pixel = toPixel(valueOf(point));
        if (point.index != markedPoint)
            lines[point.series].emplace_back(std::clamp(pixel.x(), -farthest, farthest),
                                             std::clamp(pixel.y(), -farthest, farthest));
    }
    for (int line = 0; line < std::ssize(lines); ++line)
        addLine(lines[line],
                QPen(toneColor(toneOf(line), palette()), 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void LineChart::paintMarks(QPainter& painter)
{
    constexpr std::size_t mostDots = 25;
    const QRectF plot = plotArea().adjusted(-1, -1, 1, 1);
    for (const PointId point : shownPoints()) {
        const QPointF value = valueOf(point);
        const QColor color = toneColor(toneOf(point.series), palette());
        if (point.index == markedPoint) {
            paintDot(painter, toPixelWithin(value), 5.5, color, surfaceColor());
        } else if (plot.contains(toPixel(value))) {
            if (const QPointF reach(0, errorOf(point)); reach.y() > 0)
                paintErrorBar(painter, toPixelWithin(value - reach), toPixelWithin(value + reach), 6, color);
            if (m_series[point.series].points.size() <= mostDots && !m_series[point.series].marked)
                paintDot(painter, toPixel(value), 3, color);
        }
    }
}

Chart::Rows LineChart::dataRows() const
{
    Rows rows{{tr("Series"), m_xAxis.title, m_yAxis.title, tr("Error")}};
    for (int line = 0; line < std::ssize(m_series); ++line) {
        const LineSeries& series = m_series[line];
        for (int index = 0; index < std::ssize(series.points); ++index)
            rows.append(
                {series.name, series.points[index].x(), series.points[index].y(), errorOf({line, index})});
        if (series.marked)
            rows.append(
                {tr("%1 (marked)").arg(series.name), series.marked->x(), series.marked->y(), noValue});
    }
    return rows;
}

QRectF LineChart::itemRect(int item) const
{
    return squareAround(toPixelWithin(valueOf(shownPoints()[item])), 12);
}

QString LineChart::describeItem(int item) const
{
    const PointId point = shownPoints()[item];
    const QPointF value = valueOf(point);
    return QStringList{m_series[point.series].name,
                       titledText(m_xAxis.title, detailedText(value.x(), m_xAxis.format)),
                       titledText(m_yAxis.title, detailedText(value.y(), errorOf(point), m_yAxis.format))}
        .join(u'\n')
        .trimmed();
}

void LineChart::activateItem(int item)
{
    const PointId point = shownPoints()[item];
    emit pointActivated(point.series, point.index);
}

void LineChart::paintHighlight(QPainter& painter, int item, bool)
{
    paintDot(painter, itemRect(item).center(), 5, toneColor(toneOf(shownPoints()[item].series), palette()),
             textColor());
}

const std::vector<LineChart::PointId>& LineChart::shownPoints() const
{
    if (!m_shownPoints) {
        std::vector<PointId>& shown = m_shownPoints.emplace();
        for (int line = 0; line < std::ssize(m_series); ++line) {
            if (m_series[line].marked)
                shown.push_back({line, markedPoint});
            for (const int index : reduceLine(m_series[line].points, frame().x, frame().y))
                shown.push_back({line, index});
        }
    }
    return *m_shownPoints;
}

QPointF LineChart::valueOf(PointId point) const
{
    const LineSeries& series = m_series[point.series];
    return point.index == markedPoint ? *series.marked : series.points[point.index];
}

double LineChart::errorOf(PointId point) const
{
    const std::vector<double>& errors = m_series[point.series].errors;
    return point.index != markedPoint && point.index < std::ssize(errors) ? errors[point.index] : noValue;
}

void LineChart::include(PointId point)
{
    const QPointF value = valueOf(point);
    m_xExtent.include(value.x());
    for (const double y : {value.y(), value.y() - errorOf(point), value.y() + errorOf(point)})
        m_yExtent.include(y);
}

void LineChart::refresh()
{
    Frame fresh{Scale(m_xAxis, m_xExtent), Scale(m_yAxis, m_yExtent)};
    for (int line = 0; line < std::ssize(m_series); ++line)
        fresh.legend.push_back({m_series[line].name, toneOf(line)});
    m_shownPoints.reset();
    setFrame(std::move(fresh));
}

} // namespace flowsieve
