// The parts of an evaluation that are neither settings nor scores, as the JSON that a run keeps.
#pragma once

#include "core/evaluate/evaluation.h"

namespace flowsieve {

QJsonObject detailsOf(const Evaluation& evaluation);

/// An evaluation that lacks only its tested rows, scores and rankings.
Evaluation evaluationFrom(Settings settings, const QJsonObject& details);

} // namespace flowsieve
