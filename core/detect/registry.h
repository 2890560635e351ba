// All scorers. A new one is a file that defines its ScorerKind, and a line in registry.cpp.
#pragma once

#include "core/detect/scorer.h"

namespace flowsieve {

std::span<const ScorerKind> scorerKinds();

/// Null if there is none of that name.
const ScorerKind* findScorer(QStringView name);

} // namespace flowsieve
