// The incidents among the flows of a workspace.
#pragma once

#include "core/triage/incidents.h"
#include "core/workspace/flow_view.h"

namespace flowsieve {

/// Groups the flagged flows of a view, which must have a flagging, but for those that the workspace's allow
/// rules hide. The incidents' rows are the data set's.
std::vector<Incident> incidentsOf(Workspace& workspace, FlowView view, const Task& task);

} // namespace flowsieve
