#include "ui/charts/scatter_plot.h"

#include "ui/charts/marks.h"

#include <QPaintEngine>

#include <algorithm>
#include <cmath>

namespace flowsieve {

namespace {

constexpr double dotRadius = 2.6;
constexpr double spriteRadius = 3;

QImage dotSprite(const QColor& color, double pixelRatio)
{
    const int side = int(std::ceil(2 * spriteRadius * pixelRatio));
    QImage sprite(side, side, QImage::Format_ARGB32_Premultiplied);
    sprite.setDevicePixelRatio(pixelRatio);
    sprite.fill(Qt::transparent);
    QPainter painter(&sprite);
    painter.setRenderHint(QPainter::Antialiasing);
    paintDot(painter, {spriteRadius, spriteRadius}, dotRadius, color);
    return sprite;
}

} // namespace

ScatterPlot::ScatterPlot(QWidget* parent)
    : AxisChart(tr("Scatter plot"), parent)
{}

void ScatterPlot::setGroups(const std::vector<ScatterGroup>& groups, const Axis& x, const Axis& y)
{
    m_dots.clear();
    Extent xs;
    Extent ys;
    std::vector<LegendEntry> legend;
    for (int group = 0; group < std::ssize(groups); ++group) {
        legend.push_back({groups[group].name, groups[group].tone.value_or(seriesTone(group))});
        for (int index = 0; const QPointF point : groups[group].points) {
            if (std::isfinite(point.x()) && std::isfinite(point.y())) {
                xs.include(point.x());
                ys.include(point.y());
                m_dots.push_back({point, group, index});
            }
            ++index;
        }
    }
    std::ranges::sort(m_dots, {}, [](const Dot& dot) { return std::pair(dot.group, dot.value.x()); });
    setFrame({Scale(x, xs), Scale(y, ys), legend});
}

void ScatterPlot::paintMarks(QPainter& painter)
{
    // Stamping a picture of a dot is far quicker than filling a circle, but an SVG file should get circles.
    const bool stamp = painter.paintEngine()->type() == QPaintEngine::Raster;
    std::vector<QColor> colors;
    std::vector<QImage> sprites;
    for (const LegendEntry& group : frame().legend) {
        colors.push_back(withOpacity(toneColor(group.tone, palette()), 0.65));
        sprites.push_back(dotSprite(colors.back(), painter.device()->devicePixelRatio()));
    }
    for (const Dot& dot : m_dots) {
        const QPointF center = toPixelWithin(dot.value);
        if (stamp)
            painter.drawImage(squareAround(center, spriteRadius).topLeft().toPoint(), sprites[dot.group]);
        else
            paintDot(painter, center, dotRadius, colors[dot.group]);
    }
}

Chart::Rows ScatterPlot::dataRows() const
{
    Rows rows{{tr("Group"), frame().x.axis().title, frame().y.axis().title}};
    for (const Dot& dot : m_dots)
        rows.append({groupOf(dot).name, dot.value.x(), dot.value.y()});
    return rows;
}

QRectF ScatterPlot::itemRect(int item) const
{
    return squareAround(toPixelWithin(m_dots[item].value), 7);
}

QString ScatterPlot::describeItem(int item) const
{
    const Dot& dot = m_dots[item];
    const auto line = [](const Axis& axis, double value) {
        return titledText(axis.title, detailedText(value, axis.format));
    };
    return QStringList{groupOf(dot).name, line(frame().x.axis(), dot.value.x()),
                       line(frame().y.axis(), dot.value.y())}
        .join(u'\n');
}

void ScatterPlot::paintHighlight(QPainter& painter, int item, bool)
{
    paintDot(painter, itemRect(item).center(), 5, toneColor(groupOf(m_dots[item]).tone, palette()),
             textColor());
}

} // namespace flowsieve
