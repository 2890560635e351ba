// Gaussian kernel density (Parzen 1962). The score is -log of the mean of exp(-|x - xᵢ|² / 2h²): the negative
// log-density without its constant, which would only cost digits.
#include "core/detect/kernel_scorer.h"
#include "core/numeric/distinct_rows.h"

namespace flowsieve {

namespace {

constexpr Parameter bandwidthParameter{
    "bandwidth",
    TR_NOOP("Bandwidth"),
    TR_NOOP("How far around itself each training row makes traffic look normal."),
    Parameter::Real,
    1,
    0.001,
    1000};

/// Every scored row is measured against all of them.
constexpr std::size_t mostDensityRows = 20'000;

FittedScorer fitKde(const TrainingSet& training, Task& task)
{
    Random random(training.seed);
    const std::size_t rows = training.points.rows();
    DistinctRows kernels =
        distinctRows(training.points.select(sampleOf(indices(rows), mostDensityRows, random)));
    for (float& count : kernels.counts)
        count /= static_cast<float>(kernels.pointOf.size());
    const double bandwidth = training.values[bandwidthParameter];
    const auto gamma = static_cast<float>(0.5 / (bandwidth * bandwidth));

    FittedScorer fitted{kernelScorer(KernelSum(std::move(kernels.points), std::move(kernels.counts), gamma))};
    if (rows > mostDensityRows) {
        fitted.notes << Tr::tr("The kernel density is that of a random sample of %L1 training rows.")
                            .arg(mostDensityRows);
    }
    const std::vector<std::uint32_t> scored = fitted.chooseRowsToScore(rows, random);
    fitted.trainingScores =
        fitted.scorer->scoreAll({training.features.select(scored), training.points.select(scored)}, task);
    return fitted;
}

} // namespace

ScorerKind kdeKind()
{
    return {
        .name = "kde",
        .title = TR_NOOP("Kernel density"),
        .help = TR_NOOP("Flags rows that lie where training rows are sparse."),
        .regime = Regime::BenignOnly,
        .space = Space::Latent,
        .worksInBothSpaces = true,
        .parameters = {&bandwidthParameter},
        .cost = 2,
        .fit = fitKde,
        .load = loadKernelScorer,
    };
}

} // namespace flowsieve
