// The scores of benign, attack and unlabelled rows, with a threshold that the user can move.
#pragma once

#include "ui/charts/axis_chart.h"
#include "ui/charts/score_bins.h"

namespace flowsieve {

/// Each group is drawn as shares of its own rows, on a square-root axis, so that a small group and a thin
/// tail both stay visible. The arrow keys move the threshold, ten times as far with Shift; Home puts it back
/// on 0.
class ScoreHistogram : public AxisChart
{
    Q_OBJECT

public:
    explicit ScoreHistogram(QWidget* parent = nullptr);

    void setBins(ScoreBins bins);
    const ScoreBins& bins() const { return m_bins; }

    /// Emits nothing. A threshold beyond the bins is drawn at their end.
    void setThreshold(double threshold);
    double threshold() const { return m_threshold; }

    /// The point half-way up the plot at `score`.
    QPoint positionOf(double score) const;

signals:
    /// At every step of a drag.
    void thresholdMoved(double threshold);

    /// When the button or the key is released.
    void thresholdChosen(double threshold);

protected:
    void addSeries() override;
    void paintMarks(QPainter& painter) override;
    Rows dataRows() const override;
    int itemCount() const override { return m_groups.empty() ? 0 : m_bins.count(); }
    QRectF itemRect(int bin) const override;
    QString describeItem(int bin) const override;
    void paintHighlight(QPainter& painter, int bin, bool focused) override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    struct Group
    {
        QString name;
        Tone tone;
        std::vector<qint64> counts;
        qint64 total = 0;

        double share(int bin) const { return double(counts[bin]) / double(total); }
    };

    double xOf(double score) const { return toPixelWithin({score, 0}).x(); }
    QRectF handleRect() const;
    void paintHandle(QPainter& painter) const;
    void paintOverflowNote(QPainter& painter) const;
    void dragTo(double x);
    void moveThreshold(double threshold);

    ScoreBins m_bins;
    std::vector<Group> m_groups; ///< Those that have rows.
    double m_threshold = 0;
    std::optional<double> m_grabOffset; ///< During a drag, from the pointer to the line.
    bool m_movedByKey = false;
};

} // namespace flowsieve
