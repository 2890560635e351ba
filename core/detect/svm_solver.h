// Solves the one-class SVM (Schölkopf et al. 2001) with libsvm:
// minimise ½ Σ αᵢ αⱼ exp(-γ |xᵢ - xⱼ|²), where 0 ≤ αᵢ ≤ 1 and Σ αᵢ = ν n.
#pragma once

#include "core/base/random.h"
#include "core/base/task.h"
#include "core/numeric/kernel_sum.h"

namespace flowsieve {

struct SvmSolution
{
    KernelSum kernelSum; ///< Over the support vectors, weighted by α.
    double rho;          ///< A row is outside if its kernel sum is below this.
    double rounding;     ///< How far from rho float arithmetic alone may leave a row on the boundary.
    double tolerance;    ///< How far the solver may have left it, rounding included.
    bool converged;
};

SvmSolution solveOneClassSvm(const Matrix& points, double nu, double gamma, Random& random, Task& task);

} // namespace flowsieve
