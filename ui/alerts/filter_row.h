// The controls that say which flows are in view: the filter bar, saved filters, the flag and the allow rules.
#pragma once

#include "ui/alerts/casebook.h"

#include <QWidget>

class QComboBox;
class QMenu;
class QPushButton;

namespace flowsieve {

class FilterBar;

class FilterRow : public QWidget
{
    Q_OBJECT

public:
    explicit FilterRow(Casebook& casebook, QWidget* parent = nullptr);

    // The setters emit nothing.
    void setFields(const std::vector<FilterField>& fields, bool scored);
    void fitFieldsTo(const Table& flows); ///< So that a word is refused where they hold only numbers.
    void setFilter(const QString& text);
    void setFlagged(std::optional<bool> flagged);

    /// Shows a condition that the filter language has no word for, as a button that removes it.
    void setOtherCondition(const QString& text);

    const QString& filter() const;
    std::optional<bool> flagged() const;
    std::vector<Filter> rulesInForce() const;

    void narrow(const QString& condition);
    void editRules(const QString& draft);

signals:
    void changed();
    void flaggedChosen();
    void otherConditionRemoved();
    void submitted();

private:
    void listSaved(QMenu* menu);
    void askToSave();
    void showRuleCount();

    Casebook& m_casebook;
    std::vector<FilterField> m_fields;
    FilterBar* m_bar;
    QComboBox* m_flags;
    QPushButton* m_otherCondition;
    QPushButton* m_rules;
    QAction* m_showAllowed;
};

} // namespace flowsieve
