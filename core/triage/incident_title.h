// Says in a few words what a group of flows has in common.
#pragma once

#include "core/triage/flow_traits.h"
#include "core/triage/incidents.h"

namespace flowsieve {

/// Fills in `title` and `shared` from the incident's rows. Without addresses, the title is only the service.
void nameIncident(Incident& incident, const FlowTraits& traits);

/// Completes such titles. Each begins with what tells it from the others, since a list cuts off the end.
void nameByLikeness(std::span<Incident> incidents, const FlowTraits& traits);

} // namespace flowsieve
