#include "ui/alerts/alert_lists.h"

#include "ui/alerts/incident_table.h"
#include "ui/alerts/verdict_actions.h"
#include "ui/theme/text.h"
#include "ui/widgets/flow_table.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/row_kind.h"

#include <QShortcut>
#include <QStackedWidget>
#include <QTabBar>

namespace flowsieve {

AlertLists::AlertLists(const Workbench& workbench, Casebook& casebook, QWidget* parent)
    : Card({}, parent)
    , m_workbench(workbench)
    , m_casebook(casebook)
    , m_tabs(plainTabBar(tr("List"), {tr("Incidents"), tr("Flows")}))
    , m_stack(new QStackedWidget)
    , m_incidentModel(new IncidentModel(this))
    , m_incidents(new IncidentTable(m_incidentModel))
    , m_flows(new FlowTable(workbench, tr("Rows")))
    , m_verdicts(new VerdictActions(casebook, [this] { return selectedRows(); }, this))
{
    m_tabs->setObjectName("lists");
    m_flows->setObjectName("flows");
    setUpIncidents();
    for (TableView* table : std::initializer_list<TableView*>{m_incidents, m_flows}) {
        m_stack->addWidget(table);
        table->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(table, &QWidget::customContextMenuRequested, this, &AlertLists::showMenu);
        connect(table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
                &AlertLists::followCursor);
    }
    layout()->setContentsMargins(14, 6, 14, 12);
    body()->addLayout(rowOf({{m_tabs}, spareRoom, {m_verdicts}}));
    body()->addWidget(m_stack, 1);
    setFocusProxy(m_incidents);

    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        emit listChanged(); // first, so that the table is shown with its new view
        m_stack->setCurrentIndex(index);
        setFocusProxy(currentTable());
        followCursor();
    });
    connect(m_tabs, &QTabBar::tabBarClicked, this, [this] { setFocus(); });
    connect(m_verdicts, &VerdictActions::decided, this, &AlertLists::advance);
    connect(&m_flows->flows(), &FlowModel::loaded, this, [this] {
        const QString title = holdsPackets(m_workbench.dataset()) ? tr("Packets (%1)") : tr("Flows (%1)");
        m_tabs->setTabText(Flows, title.arg(countText(m_flows->flows().rowCount())));
        m_flows->selectOnly(0);
        if (m_flows->flows().rowCount() == 0)
            followCursor();
    });
    connect(&m_flows->flows(), &FlowModel::failed, this, &AlertLists::failed);
    connect(&m_grouping, &JobRunner::failed, this, &AlertLists::failed);
    connect(&casebook, &Casebook::arrived, this, &AlertLists::followCursor);
    connect(&casebook, &Casebook::verdictsChanged, this, [this] {
        m_flows->flows().setHeld(m_casebook.flows());
        m_incidentModel->setVerdicts(m_casebook.flows().value_or(HeldFlows()).verdicts);
    });
    new QShortcut(Qt::Key_Escape, m_flows, this, [this] { showList(Incidents); }, Qt::WidgetShortcut);
}

void AlertLists::setUpIncidents()
{
    m_incidents->setObjectName("incidents");
    connect(m_incidents, &QAbstractItemView::activated, this, [this](const QModelIndex& index) {
        emit incidentOpened(m_incidentModel->incidentAt(index.row()));
    });
    connect(m_incidentModel, &QAbstractItemModel::modelReset, this, [this] {
        m_incidents->selectOnly(0);
        if (m_incidentModel->rowCount() == 0)
            followCursor();
    });
}

void AlertLists::setIncidents(std::optional<std::vector<Incident>> incidents)
{
    m_tabs->setTabText(Incidents, incidents ? tr("Incidents (%1)").arg(countText(std::ssize(*incidents)))
                                            : tr("Incidents"));
    m_incidentModel->setIncidents(std::move(incidents).value_or(std::vector<Incident>()));
    m_incidentModel->setVerdicts(m_casebook.flows().value_or(HeldFlows()).verdicts);
}

void AlertLists::showView(FlowView view)
{
    if (m_casebook.flows() && view.flagging)
        findIncidents(view);
    m_flows->flows().setHeld(m_casebook.flows());
    std::tie(view.sortKey, view.sortOrder) = m_flows->sorting();
    m_flows->setView(view);
    m_flows->load(); // its count is wanted even behind the incidents
}

void AlertLists::findIncidents(FlowView view)
{
    view = {.dataset = view.dataset,
            .flagging = view.flagging,
            .flagged = true,
            .filter = view.filter,
            .allowRules = view.allowRules};
    if (m_grouped == view)
        return;
    // After a new allow rule, the analyst goes on from the same place.
    const bool sameQuestion =
        m_grouped && m_grouped->flagging == view.flagging && m_grouped->filter == view.filter;
    const int place = sameQuestion ? m_incidents->currentIndex().row() : 0;
    m_grouped = view;
    setIncidents(std::nullopt);
    m_grouping.start(
        [flows = *m_casebook.flows(), view, path = m_workbench.context().workspace](Task& task) {
            Workspace workspace(path, Workspace::Existing, task.stopToken());
            return groupIncidents(*flows.table, flows.rowsOf(view, workspace), *flows.scores, flows.threshold,
                                  task);
        },
        [this, place](std::vector<Incident> incidents) {
            setIncidents(std::move(incidents));
            m_incidents->selectOnly(std::min(place, m_incidentModel->rowCount() - 1));
        });
}

void AlertLists::clear(bool scored)
{
    m_grouping.cancel();
    m_grouped.reset();
    setIncidents(std::nullopt);
    m_flows->setView(std::nullopt);
    m_flows->flows().setHeld(std::nullopt);
    m_flows->setSorting({scored ? FlowKey::Score : FlowKey::Position},
                        scored ? Qt::DescendingOrder : Qt::AscendingOrder);
    m_tabs->setTabEnabled(Incidents, scored);
    m_verdicts->setVisible(scored);
    showList(scored ? Incidents : Flows);
}

QJsonObject AlertLists::state() const
{
    const auto [key, order] = m_flows->sorting();
    return {{"flows", list() == Flows},
            {"sort_kind", key.kind},
            {"sort_column", key.column},
            {"descending", order == Qt::DescendingOrder}};
}

void AlertLists::restore(const QJsonObject& state, const ImportSummary& summary)
{
    const auto within = [&](const char* key, qsizetype count) {
        return std::clamp(state[key].toInt(), 0, static_cast<int>(count) - 1);
    };
    m_flows->setSorting({static_cast<FlowKey::Kind>(within("sort_kind", FlowKey::Judged + 1)),
                         within("sort_column", std::ssize(summary.fields))},
                        state["descending"].toBool() ? Qt::DescendingOrder : Qt::AscendingOrder);
    showList(state["flows"].toBool() ? Flows : Incidents);
}

AlertLists::List AlertLists::list() const
{
    return static_cast<List>(m_tabs->currentIndex());
}

void AlertLists::showList(List list)
{
    const bool hadFocus = currentTable()->hasFocus();
    if (m_tabs->isTabEnabled(list))
        m_tabs->setCurrentIndex(list);
    if (hadFocus)
        setFocus();
}

TableView* AlertLists::currentTable() const
{
    return list() == Incidents ? m_incidents : m_flows;
}

std::optional<Row> AlertLists::currentFlow() const
{
    const int row = currentTable()->currentIndex().row();
    if (row < 0)
        return std::nullopt;
    return list() == Incidents ? m_incidentModel->incidentAt(row).strangest
                               : m_flows->flows().rowNumberAt(row);
}

const Incident* AlertLists::currentIncident() const
{
    const int row = currentTable()->currentIndex().row();
    return row >= 0 && list() == Incidents ? &m_incidentModel->incidentAt(row) : nullptr;
}

void AlertLists::followCursor()
{
    m_verdicts->setAvailable(m_casebook.flows() && currentFlow() && m_tabs->isTabEnabled(Incidents));
    emit currentFlowChanged();
}

Rows AlertLists::selectedRows() const
{
    Rows rows;
    for (const QItemSelectionRange& range : currentTable()->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            if (list() == Flows)
                rows.push_back(m_flows->flows().rowNumberAt(row));
            else
                std::ranges::copy(m_incidentModel->incidentAt(row).rows, std::back_inserter(rows));
        }
    }
    return rows;
}

void AlertLists::advance()
{
    TableView* table = currentTable();
    const QItemSelection selection = table->selectionModel()->selection();
    const QModelIndex next = table->currentIndex().siblingAtRow(table->currentIndex().row() + 1);
    if (selection.size() == 1 && selection.first().height() == 1 && next.isValid())
        table->selectionModel()->setCurrentIndex(next, QItemSelectionModel::ClearAndSelect
                                                           | QItemSelectionModel::Rows);
}

} // namespace flowsieve
