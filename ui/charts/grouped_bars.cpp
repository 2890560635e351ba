#include "ui/charts/grouped_bars.h"

#include "ui/charts/marks.h"
#include "ui/theme/shapes.h"

#include <algorithm>
#include <cmath>

namespace flowsieve {

GroupedBars::GroupedBars(QWidget* parent)
    : AxisChart(tr("Bar chart"), parent)
{}

void GroupedBars::setBars(QStringList groups, std::vector<BarSeries> series)
{
    m_groups = std::move(groups);
    m_series = std::move(series);
    Extent extent;
    extent.include(0);
    std::vector<LegendEntry> legend;
    for (BarSeries& bars : m_series) {
        bars.values.resize(m_groups.size(), noValue);
        bars.errors.resize(m_groups.size(), noValue);
        legend.push_back({bars.name, bars.tone.value_or(seriesTone(int(legend.size())))});
        for (int group = 0; group < m_groups.size(); ++group) {
            const double top = bars.values[group] + bars.errors[group];
            extent.include(bars.values[group]);
            extent.include(std::min(top, 1.0));
        }
    }
    setFrame({.x = Scale(),
              .y = Scale({.format = ValueFormat::Share}, extent),
              .legend = legend,
              .xTicks = false});
}

void GroupedBars::paintMarks(QPainter& painter)
{
    for (int group = 0; group < m_groups.size(); ++group) {
        const QRectF area = groupArea(group);
        paintText(painter, QRectF(area.left() + 2, area.bottom() + 6, area.width() - 4, lineHeight()),
                  m_groups[group], textColor(), Qt::AlignHCenter);
        for (int series = 0; series < itemsPerRow(); ++series)
            paintBar(painter, group, series);
    }
}

Chart::Rows GroupedBars::dataRows() const
{
    Rows rows{{tr("Series"), tr("Group"), tr("Value"), tr("Error")}};
    for (const BarSeries& bars : m_series) {
        for (int group = 0; group < m_groups.size(); ++group)
            rows.append({bars.name, m_groups[group], bars.values[group], bars.errors[group]});
    }
    return rows;
}

QString GroupedBars::describeItem(int item) const
{
    const int group = item / itemsPerRow();
    const BarSeries& bars = m_series[item % itemsPerRow()];
    const QString value = detailedText(bars.values[group], bars.errors[group], ValueFormat::Share);
    return bars.name + u'\n' + titledText(m_groups[group], value);
}

QRectF GroupedBars::groupArea(int group) const
{
    const QRectF plot = plotArea();
    const double groupWidth = plot.width() / double(m_groups.size());
    return {plot.left() + group * groupWidth, plot.top(), groupWidth, plot.height()};
}

QRectF GroupedBars::strip(int group, int series) const
{
    constexpr double widest = 40;
    const QRectF area = groupArea(group);
    const double fitting = std::min(0.82 * area.width() / itemsPerRow(), widest);
    const double barWidth =
        fitting >= 3 ? std::floor(fitting) : fitting; // Whole pixels keep the edges sharp.
    const double left = std::round(area.center().x() - barWidth * itemsPerRow() / 2);
    return {left + series * barWidth, area.top(), barWidth, area.height()};
}

void GroupedBars::paintBar(QPainter& painter, int group, int series) const
{
    const double value = m_series[series].values[group];
    const double error = m_series[series].errors[group];
    if (std::isnan(value))
        return;
    QRectF bar = strip(group, series);
    bar.setWidth(bar.width() - std::floor(std::min(bar.width() / 5, 2.0)));
    const auto at = [&](double height) { return QPointF(bar.center().x(), toPixelWithin({0, height}).y()); };
    bar.setTop(std::min(at(value).y(), bar.bottom() - 1));
    paintPanel(painter, bar, 1.5, toneColor(frame().legend[series].tone, palette()));
    if (error > 0)
        paintErrorBar(painter, at(value - error), at(value + error), std::min(bar.width() / 2, 8.0),
                      withOpacity(textColor(), 0.8));
}

} // namespace flowsieve
