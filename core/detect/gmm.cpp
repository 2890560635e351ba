// Scores a row by its negative log-likelihood under a Gaussian mixture.
#include "core/detect/mixture.h"
#include "core/detect/scorer.h"
#include "core/numeric/statistics.h"

#include <algorithm>

namespace flowsieve {

namespace {

constexpr Parameter componentsParameter{
    "components",
    TR_NOOP("Components"),
    TR_NOOP("How many kinds of normal traffic the mixture may tell apart."),
    Parameter::Whole,
    20,
    1,
    200};

/// A component with no more rows than dimensions collapses onto them, and finds every other row strange.
std::size_t componentsSupportedBy(const Matrix& points)
{
    return std::max<std::size_t>(points.rows() / (points.columns() + 1), 1);
}

/// The median, which a few rows that fit no component do not sway.
double typicalLogLikelihood(const Mixture& mixture, const Matrix& points)
{
    std::vector<float> likelihoods;
    for (const TileRange& tile : tilesOf(points.rows())) {
        const Matrix terms = mixture.logTerms(points.select(tile.padded()));
        for (std::size_t row = 0; row < tile.size; ++row)
            likelihoods.push_back(static_cast<float>(logSumExp(terms.row(row))));
    }
    std::ranges::sort(likelihoods);
    return quantile(likelihoods, 0.5);
}

/// Doubles the components for as long as that makes rows which were not fitted plainly more likely.
Mixture tunedMixture(const TrainingSet& training, Random& random, Task& task)
{
    constexpr std::size_t mostRows = 10'000;
    constexpr std::array counts{4U, 8U, 16U, 32U};
    constexpr double plainGain = 0.5;

    std::vector<std::uint32_t> rows = sampleOf(indices(training.points.rows()), mostRows, random);
    std::ranges::shuffle(rows, random);
    const Matrix fitted = training.points.select(std::span(rows).subspan(rows.size() / 5));
    const Matrix others = training.points.select(std::span(rows).first(rows.size() / 5 + 1));
    // Components that close in on repeated rows would make the least difference from those count for most.
    const double ridge = std::max(1e-3 * totalVariance(fitted) / static_cast<double>(fitted.columns()), 1e-6);
    const auto fitWith = [&](std::size_t components, Task part) {
        return Mixture::fit(fitted, std::min(components, componentsSupportedBy(fitted)), random, part, ridge);
    };
    if (!training.chooses(componentsParameter))
        return fitWith(training.values.whole(componentsParameter), task.part(1));

    Mixture best;
    double bestLikelihood = 0;
    for (const std::size_t count : counts) {
        Mixture mixture = fitWith(count, task.part(1.0 / counts.size()));
        const double likelihood = typicalLogLikelihood(mixture, others);
        if (!best.components.empty() && likelihood < bestLikelihood + plainGain)
            break;
        best = std::move(mixture);
        bestLikelihood = likelihood;
    }
    return best;
}

class MixtureScorer : public Scorer
{
public:
    explicit MixtureScorer(Mixture mixture)
        : m_mixture(std::move(mixture))
    {}

    void score(const Inputs& tile, std::span<float> scores) const override
    {
        const Matrix terms = m_mixture.logTerms(tile.points);
        for (std::size_t row = 0; row < scores.size(); ++row)
            scores[row] = static_cast<float>(-logSumExp(terms.row(row)));
    }

    QCborMap save() const override { return {{"components", m_mixture.save()}}; }

    static FittedScorer fit(const TrainingSet& training, Task& task)
    {
        const std::size_t wanted = training.values.whole(componentsParameter);
        Random random(training.seed);
        Mixture mixture =
            training.isTuned
                ? tunedMixture(training, random, task)
                : Mixture::fit(training.points, std::min(wanted, componentsSupportedBy(training.points)),
                               random, task);
        const auto count = static_cast<int>(mixture.components.size());
        FittedScorer fitted{std::make_unique<MixtureScorer>(std::move(mixture))};
        fitted.chosen = {{componentsParameter.key, count}};
        if (!training.chooses(componentsParameter) && std::cmp_less(count, wanted)) {
            fitted.notes
                << Tr::tr("The training rows are too few or too alike for %1 components; the mixture has %2.")
                       .arg(wanted)
                       .arg(count);
        }
        return fitted;
    }

    static std::unique_ptr<Scorer> load(const QCborMap& saved, InputShape shape)
    {
        return std::make_unique<MixtureScorer>(Mixture::load(saved["components"], shape.points));
    }

private:
    Mixture m_mixture;
};

} // namespace

ScorerKind gmmKind()
{
    return {
        .name = "gmm",
        .title = TR_NOOP("Gaussian mixture"),
        .help = TR_NOOP("Models normal traffic as clusters, and flags what fits none of them."),
        .regime = Regime::BenignOnly,
        .space = Space::Latent,
        .worksInBothSpaces = true,
        .parameters = {&componentsParameter},
        .cost = 15,
        .fit = MixtureScorer::fit,
        .load = MixtureScorer::load,
    };
}

} // namespace flowsieve
