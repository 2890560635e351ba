// Between a view and the filter bar.
#pragma once

#include "core/workspace/held_flows.h"
#include "ui/workbench/workbench.h"

namespace flowsieve {

/// What a filter on the view may name, with the data set's classes to complete from.
std::vector<FilterField> offeredFields(const Workbench& workbench, const FlowView& view);

/// The flows of a period, less those that are marked as attacks, in a filter that needs no verdicts.
QString withoutAttacks(const QString& period, const HeldFlows& flows);

/// The view's label, group and filter as one text, which the analyst can go on from.
QString filterTextOf(const FlowView& view, const ImportSummary& summary);

} // namespace flowsieve
