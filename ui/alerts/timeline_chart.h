// All flows and the flagged ones over time, in two lanes with a scale each. A drag chooses a period.
#pragma once

#include "core/triage/timeline.h"
#include "ui/charts/chart.h"
#include "ui/theme/colors.h"

namespace flowsieve {

/// From the keyboard, Space starts a period at the current bin or extends it there, and Esc drops it.
class TimelineChart : public Chart
{
    Q_OBJECT

public:
    explicit TimelineChart(QWidget* parent = nullptr);

    void setTimeline(Timeline timeline);
    const Timeline& timeline() const { return m_timeline; }

    /// Emits nothing.
    void setPeriod(std::optional<Period> period);
    const std::optional<Period>& period() const { return m_period; }

    /// Such as "4 Jan 09:00 – 12:30 UTC" or "Rows 1 – 5,000".
    QString periodText(Period period) const;

    QPoint positionOf(int bin) const { return itemRect(bin).center().toPoint(); }

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return {15 * lineHeight(), 5 * lineHeight()}; }

signals:
    void periodChosen();

protected:
    void paintChart(QPainter& painter) override;
    Rows dataRows() const override;
    int itemCount() const override { return m_timeline.binCount(); }
    QRectF itemRect(int bin) const override;
    QString describeItem(int bin) const override;
    void activateItem(int bin) override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF plotArea() const;
    int binAt(double x) const;
    void paintLane(QPainter& painter, const QRectF& lane, const QString& name, std::span<const qint64> counts,
                   Tone tone) const;
    void paintTicks(QPainter& painter) const;

    Timeline m_timeline;
    std::optional<Period> m_period;
    std::optional<int> m_anchor; ///< Where the drag began.
};

} // namespace flowsieve
