// Benign and attack rows against what the detector did with them.
#pragma once

#include "ui/charts/chart.h"

#include <optional>

namespace flowsieve {

struct ConfusionCells
{
    qint64 correctlyPassed = 0;
    qint64 falseAlarms = 0;
    qint64 missed = 0;
    qint64 caught = 0;
};

class ConfusionMatrix : public Chart
{
    Q_OBJECT

public:
    explicit ConfusionMatrix(QWidget* parent = nullptr);

    /// Without counts it shows its placeholder.
    void setCounts(const std::optional<ConfusionCells>& counts);

    qint64 count(bool attack, bool flagged) const;
    QRect cellRect(bool attack, bool flagged) const;

    QSize sizeHint() const override;

signals:
    void cellActivated(bool attack, bool flagged);

protected:
    void paintChart(QPainter& painter) override;
    Rows dataRows() const override;
    int itemCount() const override { return m_counts ? 4 : 0; }
    int itemsPerRow() const override { return 2; }
    QRectF itemRect(int item) const override { return cellRect(item >= 2, item % 2 == 1); }
    QString describeItem(int item) const override;
    void activateItem(int item) override { emit cellActivated(item >= 2, item % 2 == 1); }

private:
    static QString cellName(bool attack, bool flagged);
    double share(bool attack, bool flagged) const;
    QString shareLine(bool attack, bool flagged) const;
    void paintCell(QPainter& painter, bool attack, bool flagged) const;

    std::optional<ConfusionCells> m_counts;
};

} // namespace flowsieve
