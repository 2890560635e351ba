// The menu of a right click on an incident or a flow.
#include "core/triage/flow_filters.h"
#include "ui/alerts/alert_lists.h"
#include "ui/alerts/verdict_actions.h"
#include "ui/theme/text.h"
#include "ui/widgets/flow_table.h"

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
    const auto offer = [&](const QString& text, const QString& filter, auto signal) {
        const QString shown = fontMetrics().elidedText(filter, Qt::ElideRight, 26 * fontMetrics().height());
        if (!filter.isEmpty())
            menu.addAction(text.arg(withoutMnemonics(shown)), this,
                           [this, signal, filter] { (this->*signal)(filter); });
    };
    if (list() == Flows) {
        const QString condition = m_flows->flows().filterAt(index);
        offer(tr("Only %1"), condition, &AlertLists::conditionChosen);
        if (!condition.isEmpty())
            offer(tr("Only %1"), "not " + condition, &AlertLists::conditionChosen);
        const Table flow = m_flows->flows().flowAt(index.row());
        constexpr std::array conversation{Meaning::SourceAddress, Meaning::TargetAddress, Meaning::Protocol,
                                          Meaning::TargetPort};
        if (flow.rowCount() > 0)
            offer(tr("Allow %1…"), filterForLike(flow, 0, conversation), &AlertLists::allowRuleRequested);
    } else if (const std::optional<HeldFlows>& flows = m_casebook.flows()) {
        const Incident& incident = m_incidentModel->incidentAt(index.row());
        menu.addAction(tr("Open its flows"), this,
                       [this, row = index.row()] { emit incidentOpened(m_incidentModel->incidentAt(row)); });
        for (const Meaning& meaning : incident.shared)
            offer(tr("Only %1"), filterForLike(*flows->table, incident.strangest, {&meaning, 1}),
                  &AlertLists::conditionChosen);
        offer(tr("Allow %1…"), filterForLike(*flows->table, incident.strangest, incident.shared),
              &AlertLists::allowRuleRequested);
    }
}

} // namespace flowsieve
