// The table that every page uses: whole rows, columns as wide as their first rows need, and copying as text.
#pragma once

#include <QTableView>

namespace flowsieve {

class TableView : public QTableView
{
    Q_OBJECT

public:
    explicit TableView(const QString& accessibleName, QWidget* parent = nullptr);

    /// Looks only at the first rows, so it is quick for any number of them.
    void fitColumns();

    /// Unlike selectRow(), it does the same while Shift or Ctrl is held.
    void selectOnly(int row);

    /// The selected rows, or all if none is, under their header and separated by tabs.
    QString asText() const;

private:
    void copy() const;
};

} // namespace flowsieve
