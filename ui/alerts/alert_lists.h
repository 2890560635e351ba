// The two lists that an analyst works through, incidents and flows, with the verdicts for their selection.
#pragma once

#include "ui/alerts/casebook.h"
#include "ui/alerts/incident_model.h"
#include "ui/theme/card.h"

class QMenu;
class QStackedWidget;
class QTabBar;

namespace flowsieve {

class FlowTable;
class TableView;
class VerdictActions;

class AlertLists : public Card
{
    Q_OBJECT

public:
    enum List { Incidents, Flows };

    AlertLists(const Workbench& workbench, Casebook& casebook, QWidget* parent = nullptr);

    FlowTable& flowTable() const { return *m_flows; }

    /// The flows keep the order that they have. Incidents follow once the casebook has its flows.
    void showView(FlowView view);

    /// Makes ready for another data set. Without scores there are only flows, and nothing to judge.
    void clear(bool scored);

    QJsonObject state() const;
    void restore(const QJsonObject& state, const ImportSummary& summary);

    List list() const;
    void showList(List list);

    /// The flow that the cursor is on; of an incident, the strangest.
    std::optional<Row> currentFlow() const;

    /// Null unless the cursor is on one.
    const Incident* currentIncident() const;

signals:
    void listChanged();
    void currentFlowChanged();
    void incidentOpened(const flowsieve::Incident& incident);
    void conditionChosen(const QString& filter);
    void allowRuleRequested(const QString& filter);
    void failed(const QString& message);

private:
    void findIncidents(FlowView view);
    void setIncidents(std::optional<std::vector<Incident>> incidents);
    TableView* currentTable() const;
    void setUpIncidents();
    void followCursor();
    Rows selectedRows() const;
    void advance();
    void showMenu(QPoint position);
    void addFilterEntries(QMenu& menu, const QModelIndex& index);

    const Workbench& m_workbench;
    Casebook& m_casebook;
    QTabBar* m_tabs;
    QStackedWidget* m_stack;
    IncidentModel* m_incidentModel;
    TableView* m_incidents;
    FlowTable* m_flows;
    VerdictActions* m_verdicts;
    std::optional<FlowView> m_grouped; ///< What the incidents are of.
    JobRunner m_grouping{this};
};

} // namespace flowsieve
