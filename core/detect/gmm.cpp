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
        // A component with no more rows than dimensions collapses onto them, and finds every other row
        // strange.
        const std::size_t supported =
            std::max<std::size_t>(training.points.rows() / (training.points.columns() + 1), 1);
        const std::size_t wanted = training.values.whole(componentsParameter);

        Random random(training.seed);
        Mixture mixture = Mixture::fit(training.points, std::min(wanted, supported), random, task);
        const auto count = static_cast<int>(mixture.components.size());
        FittedScorer fitted{std::make_unique<MixtureScorer>(std::move(mixture))};
        if (std::cmp_less(count, wanted)) {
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
