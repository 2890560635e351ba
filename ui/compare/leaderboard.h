// Every contender's measures in one table that can be sorted by any of them.
#pragma once

#include "ui/compare/comparison.h"
#include "ui/widgets/table_view.h"

class QSortFilterProxyModel;

namespace flowsieve {

class TextTableModel;

class Leaderboard : public TableView
{
    Q_OBJECT

public:
    explicit Leaderboard(QWidget* parent = nullptr);

    void setComparison(const Comparison& comparison);

    /// High enough for every row, and no higher.
    QSize sizeHint() const override;

signals:
    void contenderActivated(int index);

private:
    TextTableModel* m_model;
    QSortFilterProxyModel* m_sorted;
};

} // namespace flowsieve
