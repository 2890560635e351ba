// Without times, only behaviour tells apart two large events between the same hosts on the same service.
#pragma once

#include "core/triage/flow_traits.h"

namespace flowsieve {

/// Each behaviour that has many of the flows becomes a part. A rarer one goes to the part most like it.
std::vector<Rows> partsByBehaviour(Rows rows, const FlowTraits& traits);

} // namespace flowsieve
