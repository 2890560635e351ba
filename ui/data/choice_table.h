// A list of things, each with a choice to be made about it.
#pragma once

#include <QTableWidget>

namespace flowsieve {

class ChoiceTable : public QTableWidget
{
    Q_OBJECT

public:
    struct Entry
    {
        QString name;
        int choice = 0;
        QString detail;
    };

    /// The titles over the name, the choice and the detail.
    explicit ChoiceTable(const QStringList& titles, QWidget* parent = nullptr);

    /// Rows that were there stay, and keep the focus. `choices` is the same in every call.
    void setEntries(const std::vector<Entry>& entries, const QStringList& choices);

signals:
    void chosen(int row, int choice);
};

} // namespace flowsieve
