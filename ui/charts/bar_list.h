// One labelled horizontal bar for each row, such as the recall of each attack class. A long list scrolls.
#pragma once

#include "ui/charts/chart.h"
#include "ui/theme/colors.h"

#include <vector>

class QScrollBar;

namespace flowsieve {

struct Bar
{
    QString label;
    double value = 0; ///< A NaN draws no bar.
    QString valueText;
    QString detail; ///< Muted, after the value. Left to the tooltip where the chart is narrow.
    Tone tone = Tone::Accent;
};

class BarList : public Chart
{
    Q_OBJECT

public:
    explicit BarList(QWidget* parent = nullptr);

    /// A bar of `fullValue` fills its track; with 0, the largest does. The scroll position is kept.
    void setBars(std::vector<Bar> bars, double fullValue = 0);
    const std::vector<Bar>& bars() const { return m_bars; }

    /// The whole row, which may be scrolled out of view.
    QRect barRect(int index) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void barActivated(int index);

protected:
    void paintChart(QPainter& painter) override;
    Rows dataRows() const override;
    QSize pictureSize() const override { return {width(), itemCount() * rowHeight()}; }
    void paintPicture(QPainter& painter) override;
    int itemCount() const override { return int(m_bars.size()); }
    QRectF itemRect(int item) const override { return barRect(item); }
    QString describeItem(int item) const override;
    void activateItem(int item) override { emit barActivated(item); }
    void revealItem(int item) override;

    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct ColumnWidths
    {
        double label = 0;
        double value = 0;
        double detail = 0;
    };

    int rowHeight() const;
    void measureColumns(bool sameLabels);
    void placeScrollBar();
    void paintRow(QPainter& painter, const Bar& bar, QRectF row) const;

    std::vector<Bar> m_bars;
    double m_fullValue = 1;
    ColumnWidths m_widths;
    QScrollBar* m_scrollBar;
};

} // namespace flowsieve
