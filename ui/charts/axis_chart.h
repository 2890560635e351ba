// A chart with two numeric axes. Qt Charts draws the axes, lines and areas; a subclass paints its marks on
// top.
#pragma once

#include "ui/charts/chart.h"
#include "ui/charts/legend.h"
#include "ui/charts/scale.h"

class QAbstractSeries;
class QChart;
class QGraphicsScene;

namespace flowsieve {

/// Qt Charts is given pixels, and no text but numbers. So it never meets a value that would blank a
/// logarithmic series, or a label that it would read as HTML.
class AxisChart : public Chart
{
    Q_OBJECT

protected:
    /// What surrounds the data.
    struct Frame
    {
        Scale x;
        Scale y;
        std::vector<LegendEntry> legend;
        bool xTicks = true;  ///< Without them, their line is left free for the subclass.
        double headroom = 0; ///< Lines of text to leave free above the plot.
    };

    AxisChart(const QString& title, QWidget* parent);

    /// Cheap: nothing is laid out or rebuilt until it is needed.
    void setFrame(Frame frame);
    const Frame& frame() const { return m_frame; }

    QRectF plotArea() const { return arrangement().plot; }

    /// Where `value` is in the widget. Not finite if it has no place on the axes.
    QPointF toPixel(QPointF value) const;

    /// The same, held within the plot. A value that has no place goes to the low end.
    QPointF toPixelWithin(QPointF value) const;

    /// Called when the frame, the size or the palette has changed, to add lines and areas anew.
    virtual void addSeries() {}
    void addLine(const QList<QPointF>& pixels, const QPen& pen);
    void addArea(const QList<QPointF>& pixels, const QColor& color);

    virtual void paintMarks(QPainter& painter) = 0;

    void paintChart(QPainter& painter) final;
    void changeEvent(QEvent* event) override;

private:
    struct Arrangement
    {
        QSize size; ///< Of the widget when this was worked out.
        QRectF plot;
        Legend legend;
        std::vector<Tick> xTicks;
        std::vector<Tick> yTicks;
    };

    const Arrangement& arrangement() const;
    void rebuildScene();
    void addToScene(QAbstractSeries* series);

    Frame m_frame;
    QGraphicsScene* m_scene;
    QChart* m_chart = nullptr;
    mutable std::optional<Arrangement> m_arrangement;
    mutable bool m_sceneIsStale = true;
};

} // namespace flowsieve
