// A table of flows from the workspace, sorted by a click on a column's header.
#pragma once

#include "ui/models/flow_model.h"
#include "ui/widgets/table_view.h"

namespace flowsieve {

class FlowTable : public TableView
{
    Q_OBJECT

public:
    FlowTable(const Workbench& workbench, const QString& accessibleName, QWidget* parent = nullptr);

    FlowModel& flows() const { return *m_model; }

    /// The view that was asked for last, in the order that the user has chosen since.
    const std::optional<FlowView>& view() const { return m_wanted; }

    /// The rows are looked for only once the table is shown, or on load().
    void setView(const std::optional<FlowView>& view);
    void load();

    /// The order that was chosen last, for the next view to take.
    std::pair<FlowKey, Qt::SortOrder> sorting() const { return m_sorting; }
    void setSorting(FlowKey key, Qt::SortOrder order) { m_sorting = {key, order}; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void sortBy(int column);

    FlowModel* m_model;
    std::optional<FlowView> m_wanted;
    std::pair<FlowKey, Qt::SortOrder> m_sorting;
    bool m_isStale = false;
};

} // namespace flowsieve
