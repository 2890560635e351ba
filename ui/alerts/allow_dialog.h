// Lists, adds and removes the allow rules, and shows how many of the run's alerts each of them hides.
#pragma once

#include "ui/alerts/casebook.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace flowsieve {

class FilterBar;
class Notice;
class TableView;
class TextTableModel;

class AllowDialog : public QDialog
{
    Q_OBJECT

public:
    /// `draft` is offered as the next rule.
    AllowDialog(Casebook& casebook, std::vector<FilterField> fields, const QString& draft, QWidget* parent);

private:
    std::optional<qint64> alertsHiddenBy(const QString& rule) const;
    void showRules();
    void showDraft();
    void add();
    void removeCurrent();

    Casebook& m_casebook;
    TableView* m_table;
    TextTableModel* m_rules;
    FilterBar* m_draft;
    QLineEdit* m_reason;
    QLabel* m_effect;
    Notice* m_warning;
    QPushButton* m_add;
    QPushButton* m_remove;
};

} // namespace flowsieve
