#include "ui/alerts/casebook.h"

#include "core/base/error.h"

namespace flowsieve {

class Casebook::Decision : public QUndoCommand
{
public:
    Decision(Casebook& casebook, const QString& title, std::vector<JudgedRows> before,
             std::vector<JudgedRows> after)
        : QUndoCommand(title)
        , m_casebook(casebook)
        , m_before(std::move(before))
        , m_after(std::move(after))
    {}

    void undo() override { m_casebook.record(m_before); }
    void redo() override { m_casebook.record(m_after); }

private:
    Casebook& m_casebook;
    std::vector<JudgedRows> m_before;
    std::vector<JudgedRows> m_after;
};

Casebook::Casebook(Workbench& workbench, QObject* parent)
    : QObject(parent)
    , m_workbench(workbench)
{
    m_history.setUndoLimit(200);
    connect(&m_loader, &JobRunner::failed, this, &Casebook::failed);
    connect(&workbench, &Workbench::workspaceOpened, this, &Casebook::readFilters);
    connect(&workbench, &Workbench::workspaceOpened, &m_history, &QUndoStack::clear);
    connect(&workbench, &Workbench::datasetChanged, &m_history, &QUndoStack::clear);
    connect(&workbench, &Workbench::detailsChanged, this, [this] {
        if (m_view && !m_table && !m_loader.isBusy())
            loadDataset();
    });
    // What could not be written must not go on looking saved.
    connect(&workbench, &Workbench::writeFailed, this, [this] {
        m_history.clear();
        m_workbench.flush();
        readFilters();
        readVerdicts();
    });
}

/// By the connection that is open: a new one may fail as the write did.
void Casebook::readVerdicts()
{
    if (!m_table)
        return;
    std::vector<JudgedRows> stored;
    try {
        stored = listVerdicts(m_workbench.workspace(), m_judged.value());
    } catch (const Error& failure) {
        emit failed(failure.message());
    }
    showVerdicts(std::make_shared<const VerdictSheet>(m_table->rowCount(), stored));
}

void Casebook::showVerdicts(std::shared_ptr<const VerdictSheet> verdicts)
{
    m_verdicts = std::move(verdicts);
    if (m_flows)
        m_flows->verdicts = m_verdicts;
    emit verdictsChanged();
}

void Casebook::readFilters()
{
    for (const FilterUse use : {FilterUse::Saved, FilterUse::AllowRule}) {
        try {
            m_filters[std::size_t(use)] = listFilters(m_workbench.workspace(), use);
        } catch (const Error& failure) {
            m_filters[std::size_t(use)].clear();
            emit failed(failure.message());
        }
        emit filtersChanged(use);
    }
}

void Casebook::follow(const std::optional<FlowView>& view)
{
    const std::optional<FlowView> before = std::exchange(m_view, view);
    if (!view || !before || view->dataset != before->dataset)
        loadDataset();
    else if (!m_flows || view->flagging != before->flagging)
        assemble();
}

void Casebook::loadDataset()
{
    m_loader.cancel();
    if (m_view && std::exchange(m_judged, m_view->dataset) != m_view->dataset)
        m_history.clear();
    m_flows.reset();
    m_table.reset();
    const Dataset* dataset = m_view ? m_workbench.findDataset(m_view->dataset) : nullptr;
    if (!dataset || (dataset == m_workbench.dataset() && !dataset->table))
        return; // the workbench is loading that table
    m_workbench.flush();
    m_loader.start(
        [loaded = *dataset, context = m_workbench.context()](Task& task) mutable {
            OptionalWorkspace workspace(context, task);
            loaded.loadFrom(workspace, task.part(1));
            return std::pair(loaded.table,
                             std::make_shared<const VerdictSheet>(loaded.table->rowCount(),
                                                                  listVerdicts(*workspace, *loaded.id)));
        },
        [this](const auto& loaded) {
            std::tie(m_table, m_verdicts) = loaded;
            assemble();
        });
}

void Casebook::assemble()
{
    m_flows.reset();
    const Evaluation* evaluation = m_workbench.evaluation().get();
    if (!m_table || (m_view->flagging && (!evaluation || m_view->flagging != m_workbench.flagging())))
        return;
    auto scores = std::make_shared<std::vector<float>>(m_table->rowCount(), qQNaN());
    for (std::size_t index = 0; m_view->flagging && index < evaluation->tested.size(); ++index)
        scores->at(evaluation->tested.rows[index]) =
            evaluation->detectors[m_workbench.detector()].scores[index];
    m_flows = {m_table, m_verdicts, scores, m_view->flagging.value_or(Flagging()).threshold};
    emit arrived();
}

void Casebook::judge(const QString& title, const Rows& rows, const std::function<void(Judgement&)>& change)
{
    if (!m_flows)
        return;
    std::vector<JudgedRows> before = m_verdicts->standingOf(rows);
    std::vector<JudgedRows> after = before;
    for (JudgedRows& judged : after)
        change(judged.judgement);
    if (after != before)
        m_history.push(new Decision(*this, title, std::move(before), std::move(after)));
}

void Casebook::record(const std::vector<JudgedRows>& changes)
{
    auto changed = std::make_shared<VerdictSheet>(*m_verdicts); // workers may be reading the old one
    changed->apply(changes);
    m_workbench.writeLater([dataset = m_judged.value(),
                            changes](Workspace& workspace) { storeVerdicts(workspace, dataset, changes); },
                           tr("The verdict or note was not saved, and has been taken back."));
    if (m_loader.isBusy()) // what it brings lacks this change
        loadDataset();
    showVerdicts(changed);
}

void Casebook::keep(FilterUse use, const KeptFilter& filter)
{
    std::vector<KeptFilter>& kept = m_filters[std::size_t(use)];
    if (const auto same = std::ranges::find(kept, filter.text, &KeptFilter::text); same != kept.end())
        *same = filter;
    else
        kept.push_back(filter);
    m_workbench.writeLater([use, filter](Workspace& workspace) { keepFilter(workspace, use, filter); });
    emit filtersChanged(use);
}

void Casebook::forget(FilterUse use, QString text)
{
    std::erase_if(m_filters[std::size_t(use)], [&](const KeptFilter& filter) { return filter.text == text; });
    m_workbench.writeLater(
        [use, text = std::move(text)](Workspace& workspace) { forgetFilter(workspace, use, text); });
    emit filtersChanged(use);
}

} // namespace flowsieve
