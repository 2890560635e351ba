// Says in a few words what a group of flows has in common.
#pragma once

#include "core/triage/flow_traits.h"
#include "core/triage/incidents.h"

namespace flowsieve {

/// Fills in `title` and `shared` from the incident's rows.
void nameIncident(Incident& incident, const FlowTraits& traits);

} // namespace flowsieve
