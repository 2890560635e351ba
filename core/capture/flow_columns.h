// Flows as rows: the 43 fields of NetFlow v2 with nProbe's names, then times, VLAN, Community ID and end
// reason.
#pragma once

#include "core/capture/flow.h"

namespace flowsieve::capture {

/// A row's line is the number of the flow's first frame.
Table tableOf(std::span<const Flow> flows, const Glossary& glossary);

/// Version 1 with seed 0, in base 64: the name that Zeek, Suricata and Wireshark give the same flow.
std::string communityId(const Flow& flow);

} // namespace flowsieve::capture
