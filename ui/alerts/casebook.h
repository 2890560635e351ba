// The chosen run's flows as the analyst works on them: held in memory with their verdicts, and with the
// workspace's allow rules and saved filters. A change shows at once, and is written in the background.
#pragma once

#include "core/workspace/decisions.h"
#include "core/workspace/held_flows.h"
#include "ui/workbench/workbench.h"

#include <QUndoStack>

namespace flowsieve {

class Casebook : public QObject
{
    Q_OBJECT

public:
    Casebook(Workbench& workbench, QObject* parent);

    /// Starts to load what the view needs. Its flagging, if it has one, must be the workbench's.
    void follow(const std::optional<FlowView>& view);

    /// Nothing while they are being loaded.
    const std::optional<HeldFlows>& flows() const { return m_flows; }

    /// Applies `change` to the judgement of each of these rows, as one step that can be undone.
    void judge(const QString& title, const Rows& rows, const std::function<void(Judgement&)>& change);
    QUndoStack& history() { return m_history; }

    const std::vector<KeptFilter>& filters(FilterUse use) const { return m_filters[std::size_t(use)]; }
    void keep(FilterUse use, const KeptFilter& filter);
    void forget(FilterUse use, QString text);

signals:
    void arrived();
    void verdictsChanged();
    void filtersChanged(flowsieve::FilterUse use);
    void failed(const QString& message);

private:
    class Decision;

    void readFilters();
    void readVerdicts();
    void showVerdicts(std::shared_ptr<const VerdictSheet> verdicts);
    void loadDataset();
    void assemble();
    void record(const std::vector<JudgedRows>& changes);

    Workbench& m_workbench;
    std::optional<FlowView> m_view;
    std::shared_ptr<const Table> m_table;
    std::shared_ptr<const VerdictSheet> m_verdicts;
    std::optional<HeldFlows> m_flows;
    std::array<std::vector<KeptFilter>, 2> m_filters;
    QUndoStack m_history;
    std::optional<DatasetId> m_judged; ///< Whose verdicts the history holds.
    JobRunner m_loader{this};
};

} // namespace flowsieve
