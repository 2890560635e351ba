// Penalised logistic regression by Newton's method, with a proximal step where there is an L1 penalty (Yuan,
// Ho and Lin 2012). It minimises Σ weightᵢ · log(1 + exp(∓(b + w·xᵢ))) + l1 · |w|₁ + ½ l2 · |w|².
#pragma once

#include "core/detect/imbalance.h"

namespace flowsieve {

/// The intercept b is never penalised.
struct Penalty
{
    double l1 = 0;
    double l2 = 0;
};

/// One weight for each input, and then the intercept.
using Coefficients = std::vector<double>;

/// The loss without its penalty, and its derivatives, at some coefficients.
struct LogisticLoss
{
    double value = 0;
    std::vector<double> gradient;   ///< By each coefficient.
    std::vector<double> curvatures; ///< p (1 - p), for each row's probability p.

    static LogisticLoss of(const Examples& examples, const Coefficients& coefficients);
};

class LogisticSolver
{
public:
    /// Starts with all coefficients at 0.
    explicit LogisticSolver(Examples examples);

    /// Goes on from the last solution, until a step gains less than the share `tolerance` of the objective.
    void minimise(Penalty penalty, double tolerance, const Task& task);

    const Coefficients& coefficients() const { return m_coefficients; }

    /// The loss's steepest slope along any weight. At the start, the least l1 that keeps every weight at 0.
    double steepestSlope() const;

private:
    /// Takes as much of the step as pays, and returns what that gained.
    double advance(const Coefficients& step, Penalty penalty, const Task& task);

    Examples m_examples;
    Coefficients m_coefficients;
    LogisticLoss m_loss;
};

} // namespace flowsieve
