// The ways to judge the selected flows or incidents: one key each, with buttons and menu entries to match.
#pragma once

#include "ui/alerts/casebook.h"

#include <QWidget>

class QActionGroup;

namespace flowsieve {

class VerdictActions : public QWidget
{
    Q_OBJECT

public:
    /// The keys work while the focus is within `scope`. actions() has them all, for a menu.
    VerdictActions(Casebook& casebook, std::function<Rows()> selectedRows, QWidget* scope);

    void setAvailable(bool available);

signals:
    /// The selection has been given a verdict, so the next row is due.
    void decided();

private:
    QAction* addKey(const QString& name, const QString& text, const QKeySequence& key);
    void addButton(QAction* action, const QString& text);
    void decide(Verdict verdict);
    void askForNote();

    Casebook& m_casebook;
    std::function<Rows()> m_selectedRows;
    QActionGroup* m_needSelection;
};

} // namespace flowsieve
