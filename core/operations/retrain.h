// Training that heeds the analyst's verdicts. It stores nothing: scoreDataset() adopts a retrained model.
#pragma once

#include "core/operations/dataset.h"

namespace flowsieve {

/// How many of some flows are flagged by the run, and by the new model.
struct FlagChange
{
    qint64 flows = 0;
    qint64 before = 0;
    qint64 after = 0;
    qint64 both = 0;

    void add(bool flaggedBefore, bool flaggedAfter);
};

struct Retraining
{
    Model model;

    /// The data set that the run had learnt from. Empty if that is not in the workspace, so that the flows
    /// which the run passed stand in for it.
    QString basis;
    qint64 benignAdded = 0;
    qint64 attacksKeptOut = 0;

    // Among the flows that the run has scored.
    FlagChange all;
    FlagChange benign;
    FlagChange attacks;
};

/// Trains one of a run's detectors again, with the benign verdicts of the whole workspace and without the
/// flows judged to be attacks. `scored` is the data set that the run was tested on.
Retraining retrainWithVerdicts(const RunInfo& run, std::size_t detector, Dataset& scored,
                               const Context& context, Task& task);

/// Widens the settings' exclusion to the rows that are marked as attacks and would be learnt as normal.
void excludeMarkedAttacks(Settings& settings, Dataset& training, const Context& context, Task task);

} // namespace flowsieve
