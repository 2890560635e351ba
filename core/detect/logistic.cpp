// Logistic regression on labelled rows.
#include "core/detect/linear_scorer.h"

namespace flowsieve {

namespace {

FittedScorer fitLogistic(const TrainingSet& training, Task& task)
{
    // Labels that a plane separates, and one-hot inputs, leave the plain loss without one finite minimum.
    constexpr Penalty slightRidge{.l2 = 1e-6};
    constexpr double tolerance = 1e-4;

    Random random(training.seed);
    const auto method = training.values.choice<Imbalance>(parameter::imbalance);
    LogisticSolver solver(balanced(Examples::from(training), method, random, task));
    solver.minimise(slightRidge, tolerance, task);

    FittedScorer fitted = linearScorer(solver.coefficients());
    fitted.notes = notesOn(method);
    return fitted;
}

} // namespace

ScorerKind logisticKind()
{
    return {
        .name = "logistic",
        .title = TR_NOOP("Logistic regression"),
        .help = TR_NOOP(
            "Learns from labelled attacks, and flags rows that are more like them than like benign rows."),
        .regime = Regime::Supervised,
        .space = Space::Raw,
        .worksInBothSpaces = true,
        .hasOwnBoundary = true,
        .parameters = {&parameter::imbalance},
        .cost = 2,
        .fit = fitLogistic,
        .load = loadLinearScorer,
    };
}

} // namespace flowsieve
