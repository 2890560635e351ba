// A few thousand points in named groups, such as a projection of the latent space.
#pragma once

#include "ui/charts/axis_chart.h"

namespace flowsieve {

struct ScatterGroup
{
    QString name;
    std::vector<QPointF> points;
    std::optional<Tone> tone; ///< By default, that of its place among the groups.
};

class ScatterPlot : public AxisChart
{
    Q_OBJECT

public:
    explicit ScatterPlot(QWidget* parent = nullptr);

    /// Later groups are drawn over earlier ones. Points beyond an axis's fixed end are drawn at that end.
    void setGroups(const std::vector<ScatterGroup>& groups, const Axis& x = {}, const Axis& y = {});

    QPoint positionOf(QPointF value) const { return toPixelWithin(value).toPoint(); }

signals:
    void pointActivated(int group, int index);

protected:
    void paintMarks(QPainter& painter) override;
    Rows dataRows() const override;
    int itemCount() const override { return int(m_dots.size()); }
    QRectF itemRect(int item) const override;
    QString describeItem(int item) const override;
    void activateItem(int item) override { emit pointActivated(m_dots[item].group, m_dots[item].index); }
    void paintHighlight(QPainter& painter, int item, bool focused) override;

private:
    struct Dot
    {
        QPointF value;
        int group = 0;
        int index = 0;
    };

    const LegendEntry& groupOf(const Dot& dot) const { return frame().legend[dot.group]; }

    /// The finite points: group by group, and from left to right for the arrow keys.
    std::vector<Dot> m_dots;
};

} // namespace flowsieve
