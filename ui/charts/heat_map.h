// A labelled grid of values shown as colours: detectors against attack classes, or a sweep of two parameters.
#pragma once

#include "ui/charts/chart.h"
#include "ui/charts/scale.h"

namespace flowsieve {

struct HeatCell
{
    double value = noValue; ///< A NaN is a missing cell.
    QString text;           ///< By default, the value. Shortened or left out where the cells are too small.
    QString detail;         ///< For the tooltip.
};

struct HeatGrid
{
    QStringList rows;
    QStringList columns;
    std::vector<HeatCell> cells; ///< Row by row.
    QString rowTitle;
    QString columnTitle;
    Axis values{.format = ValueFormat::Share}; ///< The colour scale, and the title of its key.
};

class HeatMap : public Chart
{
    Q_OBJECT

public:
    explicit HeatMap(QWidget* parent = nullptr);

    void setGrid(HeatGrid grid);
    const HeatGrid& grid() const { return m_grid; }

    QRect cellRect(int row, int column) const { return itemRect(row * itemsPerRow() + column).toRect(); }

    QSize sizeHint() const override;

    /// High enough for a line of text in every row.
    QSize minimumSizeHint() const override;

signals:
    /// Not for a missing cell.
    void cellActivated(int row, int column);

protected:
    void paintChart(QPainter& painter) override;
    Rows dataRows() const override;
    int itemCount() const override { return int(m_grid.cells.size()); }
    int itemsPerRow() const override { return int(m_grid.columns.size()); }
    QRectF itemRect(int item) const override;
    QString describeItem(int item) const override;
    void activateItem(int item) override;

private:
    struct Geometry
    {
        QRectF cells;
        bool slanted = false; ///< Whether the column labels are too wide to lie flat.
        double labelsHeight = 0;
    };

    Geometry gridGeometry() const;
    double slantedLabelLength() const;
    QSize sizeForCells(int cellWidth, int cellHeight) const;
    QString shortText(double value) const;
    void paintCells(QPainter& painter) const;
    void paintLabels(QPainter& painter) const;
    void paintKey(QPainter& painter) const;

    HeatGrid m_grid;
    Scale m_scale;
    double m_rowLabelWidth = 0;
    double m_columnLabelWidth = 0;
};

} // namespace flowsieve
