// A simulated conversation as a labelled row of NetFlow v2, with the meanings that nProbe documents.
#pragma once

#include "core/simulate/conversation.h"

#include <string>

namespace flowsieve::simulate {

/// The line of 45 column names.
std::string_view netFlowHeader();

void appendNetFlowRow(std::string& csv, const Conversation& conversation);

} // namespace flowsieve::simulate
