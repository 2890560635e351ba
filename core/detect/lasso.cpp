// Logistic regression with an L1 penalty (Tibshirani 1996). Its strength λ is chosen by cross-validation
// along a falling path, on which each fit starts from the one before (Friedman, Hastie and Tibshirani 2010).
#include "core/detect/linear_scorer.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace flowsieve {

namespace {

constexpr std::size_t mostInnerFolds = 5;
constexpr double pathTolerance = 1e-2;
constexpr double finalTolerance = 1e-5;

/// From the λ that keeps no input down to a ten-thousandth of it, four to a decade.
std::vector<double> lambdaPath(double largest)
{
    std::vector<double> path(17);
    for (std::size_t index = 0; index < path.size(); ++index)
        path[index] = largest * std::pow(10, -static_cast<double>(index) / 4);
    return path;
}

struct InnerFold
{
    LogisticSolver solver;
    Examples heldOut;
};

/// Stratified, and so fewer than five if a label has fewer rows. Only the fitted part is resampled.
std::vector<InnerFold> innerFolds(const Examples& examples, Imbalance method, Random& random,
                                  const Task& task)
{
    std::array byLabel{examples.rowsWith(Label::Benign), examples.rowsWith(Label::Attack)};
    const std::size_t count = std::min({mostInnerFolds, byLabel[0].size(), byLabel[1].size()});
    std::vector<std::size_t> foldOf(examples.labels.size());
    for (std::vector<std::uint32_t>& rows : byLabel) {
        std::ranges::shuffle(rows, random);
        for (std::size_t place = 0; place < rows.size(); ++place)
            foldOf[rows[place]] = place % count;
    }

    std::vector<InnerFold> folds;
    for (std::size_t fold = 0; fold < count; ++fold) {
        task.check();
        std::vector<std::uint32_t> fitted;
        std::vector<std::uint32_t> heldOut;
        for (std::uint32_t row = 0; row < foldOf.size(); ++row)
            (foldOf[row] == fold ? heldOut : fitted).push_back(row);
        folds.push_back({LogisticSolver(balanced(examples.select(fitted), method, random, task)),
                         balanced(examples.select(heldOut), Imbalance::Weights, random, task)});
    }
    return folds;
}

/// The place on the path with the least loss on held-out rows.
std::size_t bestPlace(std::span<const double> path, std::vector<InnerFold> folds, Task task)
{
    // Small λ take longest, so the path ends once it has led nowhere for this many places.
    constexpr std::size_t patience = 4;

    std::size_t best = 0;
    double leastLoss = HUGE_VAL;
    for (std::size_t place = 0; place < path.size() && place <= best + patience; ++place) {
        task.report(static_cast<double>(place) / static_cast<double>(path.size()));
        double loss = 0;
        for (InnerFold& fold : folds) {
            fold.solver.minimise({.l1 = path[place]}, pathTolerance, task);
            loss += LogisticLoss::of(fold.heldOut, fold.solver.coefficients()).value;
        }
        if (loss < leastLoss) {
            leastLoss = loss;
            best = place;
        }
    }
    return best;
}

FittedScorer fitLasso(const TrainingSet& training, Task& task)
{
    Random random(training.seed);
    const auto method = training.values.choice<Imbalance>(parameter::imbalance);
    const Examples examples = Examples::from(training);
    LogisticSolver solver(balanced(examples, method, random, task));

    const std::vector<double> path = lambdaPath(solver.steepestSlope());
    const std::size_t best = bestPlace(path, innerFolds(examples, method, random, task), task.part(0.8));
    for (std::size_t place = 0; place <= best; ++place)
        solver.minimise({.l1 = path[place]}, place < best ? pathTolerance : finalTolerance, task);

    const Coefficients& coefficients = solver.coefficients();
    const auto kept = std::count_if(coefficients.begin(), coefficients.end() - 1,
                                    [](double weight) { return weight != 0; });
    FittedScorer fitted = linearScorer(coefficients);
    fitted.notes = notesOn(method);
    fitted.chosen = {{"lambda", QString::number(path[best], 'g', 2).toDouble()},
                     {"inputs_kept", static_cast<qint64>(kept)}};
    return fitted;
}

} // namespace

ScorerKind lassoKind()
{
    return {
        .name = "lasso",
        .title = TR_NOOP("Lasso"),
        .help = TR_NOOP(
            "Logistic regression that keeps only the inputs which help to tell labelled attacks apart."),
        .regime = Regime::Supervised,
        .space = Space::Raw,
        .worksInBothSpaces = true,
        .hasOwnBoundary = true,
        .parameters = {&parameter::imbalance},
        .cost = 10,
        .fit = fitLasso,
        .load = loadLinearScorer,
    };
}

} // namespace flowsieve
