#include "ui/train/budget_card.h"

#include "ui/theme/labels.h"
#include "ui/theme/text.h"
#include "ui/widgets/layouts.h"

namespace flowsieve {

BudgetCard::BudgetCard(QWidget* field, QWidget* parent)
    : Card({}, parent)
    , m_meaning(wrappedLabel())
{
    QLabel* title = subheadingLabel(tr("False-alarm budget"));
    title->setBuddy(field);
    m_meaning->setObjectName("budgetMeaning");
    body()->addLayout(rowOf({{title}, {field}, {m_meaning, 1}}));
    showMeaning();
}

void BudgetCard::setBudget(std::optional<double> budget)
{
    m_budget = budget;
    showMeaning();
}

void BudgetCard::setRowsPerHour(std::optional<double> rows)
{
    m_rowsPerHour = rows;
    showMeaning();
}

void BudgetCard::showMeaning()
{
    if (!m_budget) {
        m_meaning->setText(tr("The share of normal traffic that may be flagged, such as 0.01 or 1%."));
        return;
    }
    const QString percent = numberText(100 * *m_budget, 3);
    m_meaning->setText(m_rowsPerHour
                           ? tr("%1% of normal traffic may be flagged: on this data, about %2 an hour.")
                                 .arg(percent, numberText(*m_rowsPerHour * *m_budget, 2))
                           : tr("%1% of normal traffic may be flagged.").arg(percent));
}

} // namespace flowsieve
