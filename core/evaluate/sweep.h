// Evaluates at every point of a grid of settings. The stage cache shares whatever need not be refitted.
#pragma once

#include "core/evaluate/evaluation.h"

namespace flowsieve {

/// evaluate(), and then the points of the settings' sweep, if they have one.
Evaluation evaluateWithSweep(const Experiment& experiment, const Settings& settings, StageCache& cache,
                             Task& task);

/// The settings at one point, with no sweep.
Settings settingsAt(Settings settings, const SweepPoint& point);

} // namespace flowsieve
