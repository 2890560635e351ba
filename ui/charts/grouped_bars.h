// Upright bars with error bars, in groups: each measure, for each detector.
#pragma once

#include "ui/charts/axis_chart.h"

namespace flowsieve {

struct BarSeries
{
    QString name;
    std::vector<double> values; ///< One for each group; a NaN draws no bar.
    std::vector<double> errors; ///< Empty, or how far each error bar reaches above and below.
    std::optional<Tone> tone;   ///< By default, that of its place among the series.
};

class GroupedBars : public AxisChart
{
    Q_OBJECT

public:
    explicit GroupedBars(QWidget* parent = nullptr);

    /// The values are shares, from 0 to 1.
    void setBars(QStringList groups, std::vector<BarSeries> series);

    /// The bar's strip, at the full height of the plot.
    QRect barRect(int group, int series) const { return strip(group, series).toRect(); }

signals:
    void barActivated(int group, int series);

protected:
    void paintMarks(QPainter& painter) override;
    Rows dataRows() const override;
    int itemCount() const override { return int(m_groups.size()) * itemsPerRow(); }
    int itemsPerRow() const override { return int(m_series.size()); }
    QRectF itemRect(int item) const override { return strip(item / itemsPerRow(), item % itemsPerRow()); }
    QString describeItem(int item) const override;
    void activateItem(int item) override { emit barActivated(item / itemsPerRow(), item % itemsPerRow()); }

private:
    QRectF groupArea(int group) const;
    QRectF strip(int group, int series) const;
    void paintBar(QPainter& painter, int group, int series) const;

    QStringList m_groups;
    std::vector<BarSeries> m_series;
};

} // namespace flowsieve
