// The menu of a right click on an incident or a flow.
#include "core/triage/flow_filters.h"
#include "ui/alerts/alert_lists.h"
#include "ui/alerts/verdict_actions.h"
#include "ui/theme/text.h"
#include "ui/widgets/flow_table.h"
#include "ui/widgets/row_kind.h"

#include <QMenu>

namespace flowsieve {

void AlertLists::showMenu(QPoint position)
{
    TableView* table = currentTable();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QModelIndex pointedAt = table->indexAt(position);
    if (const QModelIndex index = pointedAt.isValid() ? pointedAt : table->currentIndex(); index.isValid())
        addFilterEntries(*menu, index);
    menu->addSeparator();
    menu->addActions(m_verdicts->actions());
    menu->addSeparator();
    menu->addActions(table->actions());
    connect(table->model(), &QAbstractItemModel::modelAboutToBeReset, menu, &QWidget::close);
    menu->popup(table->viewport()->mapToGlobal(position));
}

void AlertLists::addFilterEntries(QMenu& menu, const QModelIndex& index)
{
    QStringList conditions;
    QString rule;
    if (list() == Flows) {
        constexpr std::array conversation{Meaning::SourceAddress, Meaning::TargetAddress, Meaning::Protocol,
                                          Meaning::TargetPort};
        if (const QString condition = m_flows->flows().filterAt(index); !condition.isEmpty()) {
            conditions = {condition, "not " + condition};
            rule = filterForLike(m_flows->flows().flowAt(index.row()), 0, conversation);
        }
    } else if (const std::optional<HeldFlows>& flows = m_casebook.flows()) {
        const Incident& incident = m_incidentModel->incidentAt(index.row());
        menu.addAction(holdsPackets(m_workbench.dataset()) ? tr("Open its packets") : tr("Open its flows"),
                       this,
                       [this, row = index.row()] { emit incidentOpened(m_incidentModel->incidentAt(row)); });
        for (const Meaning& meaning : incident.shared)
            conditions.append(filterForLike(*flows->table, incident.strangest, {&meaning, 1}));
        rule = filterForLike(*flows->table, incident.strangest, incident.shared);
    }

    for (const QString& condition : std::as_const(conditions)) {
        const QString shown =
            fontMetrics().elidedText(condition, Qt::ElideRight, 20 * fontMetrics().height());
        menu.addAction(tr("Only %1").arg(withoutMnemonics(shown)), this,
                       [this, condition] { emit conditionChosen(condition); });
    }
    menu.addAction(tr("Allow traffic like this…"), this, [this, rule] { emit allowRuleRequested(rule); });
}

} // namespace flowsieve
