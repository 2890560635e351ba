// How runs and their figures are presented, wherever they appear.
#pragma once

#include "core/workspace/runs.h"
#include "ui/charts/confusion_matrix.h"
#include "ui/charts/score_bins.h"

namespace flowsieve {

/// "92.1 ± 0.4%", without the deviation if there is one fold, or "n/a".
QString measureText(const Measures& measures, Measure measure, const Evaluation& evaluation);

/// The mean, or NaN if it is absent.
double meanOf(const Measures& measures, Measure measure);

/// The deviation, or NaN if it is absent or there is one fold.
double deviationOf(const Measures& measures, Measure measure, const Evaluation& evaluation);

bool hasLabels(const Confusion& counts);
ConfusionCells cellsOf(const Confusion& counts);
ScoreBins scoreBinsOf(const Evaluation& evaluation, std::size_t detector);

/// Narrows a view of all tested flows to those that a measure counts: the flagged ones, of its label if it
/// has one.
void narrowToFlowsBehind(Measure measure, FlowView& view);

/// The split, and how many of the tested rows also occur in training.
QString methodText(const RunInfo& run, const DetectorResult& result);

/// Such as "Stranger than 99.97% of normal traffic".
QString rarityText(const Promise& promise, float score);

} // namespace flowsieve
