// One step of the logistic solver: to the minimum of the penalty plus the loss's quadratic approximation.
#pragma once

#include "core/detect/logistic_solver.h"

namespace flowsieve {

/// What to add to `coefficients`, at which `loss` was taken. The step may fall short of that minimum by gains
/// that are small beside `enough`.
Coefficients newtonStep(const Examples& examples, const Coefficients& coefficients, const LogisticLoss& loss,
                        Penalty penalty, double enough, const Task& task);

} // namespace flowsieve
