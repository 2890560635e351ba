// Scores a row by b + w·x, the log-odds that it is an attack. Logistic regression and the lasso both end in
// this.
#pragma once

#include "core/detect/logistic_solver.h"

namespace flowsieve {

/// With its boundary at a probability of ½.
FittedScorer linearScorer(const Coefficients& coefficients);

std::unique_ptr<Scorer> loadLinearScorer(const QCborMap& saved, InputShape shape);

} // namespace flowsieve
