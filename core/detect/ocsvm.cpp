// The one-class SVM. Its score is -log Σ αᵢ K(x, xᵢ): the order of libsvm's decision value, reversed, but
// without flattening out far from the support vectors.
#include "core/detect/kernel_scorer.h"
#include "core/detect/svm_solver.h"

#include <algorithm>
#include <cmath>

namespace flowsieve {

namespace {

constexpr Parameter nuParameter{"nu",
                                TR_NOOP("ν"),
                                TR_NOOP("The largest share of training rows that the SVM may leave outside."),
                                Parameter::Positive,
                                0.01,
                                0,
                                1};
constexpr Parameter gammaParameter{"gamma",
                                   TR_NOOP("γ"),
                                   TR_NOOP("How tightly the SVM wraps the training rows. Higher flags more."),
                                   Parameter::Positive,
                                   1,
                                   0,
                                   1000};

/// The solver stops a little short, so the rows on the boundary lie just inside or outside by chance. Where
/// flows repeat, that alone can flag a large share of normal traffic.
enum class BoundaryRows { Benign, Libsvm };
constexpr std::array boundaryChoices{"benign", "libsvm"};
constexpr std::array boundaryTitles{TR_NOOP("Benign"), TR_NOOP("As in the paper")};
constexpr Parameter boundaryParameter{
    .key = "boundary-rows",
    .title = TR_NOOP("Boundary rows"),
    .help = TR_NOOP("The paper flags those that libsvm leaves a hair outside, which adds false alarms."),
    .kind = Parameter::Choice,
    .initial = 0,
    .choices = boundaryChoices,
    .choiceTitles = boundaryTitles};

/// The solver's time grows with the square of the rows.
constexpr std::size_t mostSvmRows = 40'000;
constexpr std::size_t mostTunedSvmRows = 10'000;

double roundedToDigits(double value, int digits)
{
    return QString::number(value, 'g', digits).toDouble();
}

/// ν is the least share of rows that become support vectors. A few hundred make a smooth score, and a quick
/// one.
double nuFor(const Matrix& points)
{
    return roundedToDigits(std::clamp(300 / static_cast<double>(points.rows()), 0.01, 0.5), 2);
}

/// The kernel falls to 1/e at about a third of the typical distance from the rows' mean.
double gammaFor(const Matrix& points)
{
    return roundedToDigits(std::min(8 / totalVariance(points), gammaParameter.maximum), 2);
}

FittedScorer fitOcsvm(const TrainingSet& training, Task& task)
{
    Random random(training.seed);
    const std::vector<std::uint32_t> rows =
        sampleOf(indices(training.points.rows()), training.isTuned ? mostTunedSvmRows : mostSvmRows, random);
    const Matrix points = training.points.select(rows);
    const double nu = training.chooses(nuParameter) ? nuFor(points) : training.values[nuParameter];
    const double gamma =
        training.chooses(gammaParameter) ? gammaFor(points) : training.values[gammaParameter];
    SvmSolution solution = solveOneClassSvm(points, nu, gamma, random, task);
    const bool allBenign = training.values.choice<BoundaryRows>(boundaryParameter) == BoundaryRows::Benign;
    const auto boundary =
        static_cast<float>(-std::log(solution.rho - (allBenign ? solution.tolerance : solution.rounding)));
    FittedScorer fitted{kernelScorer(std::move(solution.kernelSum)), boundary};
    fitted.chosen = {{nuParameter.key, nu}, {gammaParameter.key, gamma}};
    if (rows.size() == mostSvmRows && rows.size() < training.points.rows())
        fitted.notes << Tr::tr("The SVM learnt from a random sample of %L1 training rows.").arg(rows.size());
    if (!solution.converged)
        fitted.notes << Tr::tr("The SVM's solver stopped before it had settled. Try a lower ν or γ.");
    return fitted;
}

} // namespace

ScorerKind ocsvmKind()
{
    return {
        .name = "ocsvm",
        .title = TR_NOOP("One-class SVM"),
        .help = TR_NOOP("Draws a boundary around normal traffic, and flags what lies outside."),
        .regime = Regime::BenignOnly,
        .space = Space::Latent,
        .worksInBothSpaces = true,
        .hasOwnBoundary = true,
        .parameters = {&nuParameter, &gammaParameter, &boundaryParameter},
        .cost = 4,
        .fit = fitOcsvm,
        .load = loadKernelScorer,
    };
}

} // namespace flowsieve
