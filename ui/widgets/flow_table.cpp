#include "ui/widgets/flow_table.h"

#include <QHeaderView>

namespace flowsieve {

FlowTable::FlowTable(const Workbench& workbench, const QString& accessibleName, QWidget* parent)
    : TableView(accessibleName, parent)
    , m_model(new FlowModel(workbench, this))
{
    setModel(m_model);
    setSelectionMode(ExtendedSelection);
    horizontalHeader()->setSortIndicatorShown(true);
    // A click on a header would otherwise select, and so fetch, its whole column.
    disconnect(horizontalHeader(), &QHeaderView::sectionPressed, this, nullptr);
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, &FlowTable::sortBy);
    connect(m_model, &FlowModel::loaded, this, [this](bool withNewColumns) {
        if (const std::optional<FlowView>& shown = m_model->view())
            horizontalHeader()->setSortIndicator(m_model->columnOf(shown->sortKey), shown->sortOrder);
        if (withNewColumns)
            fitColumns();
        if (const int verdicts = m_model->columnOf({FlowKey::Judged}); withNewColumns && verdicts >= 0)
            setColumnWidth(verdicts, 6 * fontMetrics().height());
        scrollToTop();
    });
}

void FlowTable::setView(const std::optional<FlowView>& view)
{
    if (view && view == m_wanted)
        return;
    // Another run's rows must not linger, and may be gone from the workspace.
    const auto sourceOf = [](const FlowView& of) {
        return std::pair(of.dataset, of.flagging.value_or(Flagging()).run);
    };
    if (!view || !m_wanted || sourceOf(*view) != sourceOf(*m_wanted))
        m_model->clear();
    m_wanted = view;
    m_isStale = view.has_value();
    if (isVisible())
        load();
}

void FlowTable::showEvent(QShowEvent* event)
{
    TableView::showEvent(event);
    load();
}

void FlowTable::load()
{
    if (std::exchange(m_isStale, false))
        m_model->setView(*m_wanted);
}

void FlowTable::sortBy(int column)
{
    FlowView sorted = m_wanted.value();
    setSorting(m_model->keyOf(column), horizontalHeader()->sortIndicatorOrder());
    std::tie(sorted.sortKey, sorted.sortOrder) = m_sorting;
    setView(sorted);
}

} // namespace flowsieve
