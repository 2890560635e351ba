// A scored data set in memory. It answers for a view what rowsOf() does, but without a scan of the file, and
// so quickly enough to follow the analyst's typing.
#pragma once

#include "core/triage/verdicts.h"
#include "core/workspace/flow_view.h"

namespace flowsieve {

/// Cheap to copy, and safe to share between threads.
struct HeldFlows
{
    std::shared_ptr<const Table> table;
    std::shared_ptr<const VerdictSheet> verdicts;
    std::shared_ptr<const std::vector<float>> scores; ///< For each row; NaN for one that was not tested.
    float threshold = 0;

    /// The view must be of this data set and these scores. The workspace answers in their place if it has one
    /// of the conditions that only charts set.
    Rows rowsOf(const FlowView& view, Workspace& workspace) const;

    /// 1 or 0 for each row. Throws a FilterError.
    std::vector<char> matches(const Filter& filter) const;

    /// How many flagged flows an allow rule hides. Nothing if it names a field that these flows lack.
    std::optional<qint64> alertsHiddenBy(const Filter& rule) const;
};

} // namespace flowsieve
