// Named lines over two numeric axes: loss curves, ROC curves and sweeps.
#pragma once

#include "ui/charts/axis_chart.h"

namespace flowsieve {

struct LineSeries
{
    QString name;
    std::vector<QPointF> points;   ///< Any number, in drawing order.
    std::vector<double> errors;    ///< Empty, or how far each point's bar reaches above and below it.
    std::optional<QPointF> marked; ///< Such as the operating point on a ROC curve.
    std::optional<Tone> tone;      ///< By default, that of its place among the series.
};

class LineChart : public AxisChart
{
    Q_OBJECT

public:
    /// Stands for a series' marked point where the index of a point is expected.
    static constexpr int markedPoint = -1;

    explicit LineChart(QWidget* parent = nullptr);

    void setAxes(const Axis& x, const Axis& y);

    void setSeries(std::vector<LineSeries> series);
    const std::vector<LineSeries>& series() const { return m_series; }
    void clear() { setSeries({}); }

    /// Takes constant time. If there is no such series yet, unnamed ones are added up to it.
    void appendPoint(int series, QPointF point);

    QPoint positionOf(QPointF value) const { return toPixelWithin(value).toPoint(); }

signals:
    void pointActivated(int series, int index);

protected:
    void addSeries() override;
    void paintMarks(QPainter& painter) override;
    Rows dataRows() const override;
    int itemCount() const override { return int(shownPoints().size()); }
    QRectF itemRect(int item) const override;
    QString describeItem(int item) const override;
    void activateItem(int item) override;
    void paintHighlight(QPainter& painter, int item, bool focused) override;

private:
    struct PointId
    {
        int series = 0;
        int index = 0;
    };

    const std::vector<PointId>& shownPoints() const;
    QPointF valueOf(PointId point) const;
    double errorOf(PointId point) const;
    Tone toneOf(int series) const { return m_series[series].tone.value_or(seriesTone(series)); }
    void include(PointId point);
    void refresh();

    Axis m_xAxis;
    Axis m_yAxis;
    Extent m_xExtent;
    Extent m_yExtent;
    std::vector<LineSeries> m_series;
    mutable std::optional<std::vector<PointId>> m_shownPoints;
};

} // namespace flowsieve
