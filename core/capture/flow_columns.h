// Flows as rows: the 43 fields of NetFlow v2 with nProbe's names, then times, VLAN, Community ID and end
// reason.
#pragma once

#include "core/capture/flow.h"

namespace flowsieve::capture {

/// A row's line is the number of the flow's first frame.
Table tableOf(std::span<const Flow> flows, const Glossary& glossary);

/// All that a column of flows can hold besides numbers. Nothing for addresses and the Community ID.
std::optional<QStringList> wordsOfFlowColumn(const Field& field);

} // namespace flowsieve::capture
