#include "core/operations/incidents.h"

#include "core/base/random.h"
#include "core/workspace/datasets.h"
#include "core/workspace/decisions.h"

namespace flowsieve {

std::vector<Incident> incidentsOf(Workspace& workspace, FlowView view, const Task& task)
{
    const Flagging& flagging = view.flagging.value();
    view.flagged = true;
    view.allowRules = parseRules(listFilters(workspace, FilterUse::AllowRule));
    view.sortKey = {};
    view.sortOrder = Qt::AscendingOrder;
    const Rows rows = rowsOf(workspace, view);
    std::vector<Incident> incidents =
        groupIncidents(fetchRows(workspace, view.dataset, rows, mattersToIncidents), indices(rows.size()),
                       fetchScores(workspace, flagging, rows), flagging.threshold, task);
    for (Incident& incident : incidents) {
        incident.strangest = rows[incident.strangest];
        for (Row& row : incident.rows)
            row = rows[row];
    }
    return incidents;
}

} // namespace flowsieve
