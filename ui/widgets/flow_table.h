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

    /// The rows are looked for only once the table is shown.
    void setView(const std::optional<FlowView>& view);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void load();
    void sortBy(int column);

    FlowModel* m_model;
    std::optional<FlowView> m_wanted;
    bool m_isStale = false;
};

} // namespace flowsieve
