// The one thing that the default detector asks for, and what it amounts to on the chosen data.
#pragma once

#include "ui/theme/card.h"

namespace flowsieve {

class BudgetCard : public Card
{
    Q_OBJECT

public:
    explicit BudgetCard(QWidget* field, QWidget* parent = nullptr);

    /// Nothing while the field does not hold a budget.
    void setBudget(std::optional<double> budget);

    /// Of normal rows; nothing for data without times.
    void setRowsPerHour(std::optional<double> rows);

private:
    void showMeaning();

    QLabel* m_meaning;
    std::optional<double> m_budget;
    std::optional<double> m_rowsPerHour;
};

} // namespace flowsieve
