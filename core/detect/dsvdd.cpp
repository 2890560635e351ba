// Deep SVDD (Ruff et al. 2018): a network without biases learns to map the training rows close to one centre.
// The score is |network(x) - centre|².
#include "core/base/error.h"
#include "core/detect/scorer.h"
#include "core/numeric/cbor.h"
#include "core/numeric/distinct_rows.h"

#include <algorithm>
#include <cmath>

namespace flowsieve {

namespace {

/// Whether the distances to the centre differ by no more than the network's rounding.
bool haveCollapsed(std::span<const float> scores, std::span<const float> centre)
{
    const auto [lowest, highest] = std::ranges::minmax(scores);
    const float scale = std::sqrt(dotProduct(centre, centre)) + std::sqrt(highest);
    return std::sqrt(highest) - std::sqrt(lowest) <= 1e-6F * scale;
}

class DeepSvdd : public Scorer
{
public:
    DeepSvdd(Network network, std::vector<float> centre)
        : m_network(std::move(network))
        , m_centre(std::move(centre))
    {}

    void score(const Inputs& tile, std::span<float> scores) const override
    {
        const Matrix outputs = m_network.forward(tile.features);
        for (std::size_t row = 0; row < scores.size(); ++row)
            scores[row] = squaredDistance(outputs.row(row), m_centre);
    }

    QCborMap save() const override { return {{"network", m_network.save()}, {"centre", toCbor(m_centre)}}; }

    static FittedScorer fit(const TrainingSet& training, Task& task)
    {
        TrainingPlan plan = TrainingPlan::from(training.values, training.seed);
        plan.reportsLoss = false; // the curve is the shared autoencoder's
        const int epochs = plan.epochs;

        // An epoch with the decoder takes more than twice as long as one without.
        Task rebuilding = task.part(0.44);
        plan.epochs = epochs / 4;
        Network network =
            Autoencoder::fit(training.features, training.layers, Biases::Without, plan, rebuilding).encoder;
        const std::vector<float> centre = meanRow(network.outputsOf(training.features));

        Task contracting = task.part(0.55);
        plan.epochs = epochs - plan.epochs;
        train(network, training.features, centre, plan, contracting);

        Task scoring = task.part(0.01);
        FittedScorer fitted{std::make_unique<DeepSvdd>(std::move(network), centre)};
        fitted.trainingScores = fitted.scorer->scoreAll(training, scoring);
        if (haveCollapsed(fitted.trainingScores, centre)) {
            if (distinctRows(training.points).counts.size() > 1) {
                throw Error(
                    Tr::tr("Deep SVDD has collapsed: it gives different training rows the same score. "
                           "Use wider layers, fewer epochs or a lower learning rate."));
            }
            fitted.notes << Tr::tr("The training rows are all alike, so Deep SVDD gives them one score.");
        }
        return fitted;
    }

    static std::unique_ptr<Scorer> load(const QCborMap& saved, InputShape shape)
    {
        Network network = Network::load(saved["network"], shape.features);
        std::vector<float> centre = floatsFrom(saved["centre"], network.outputs());
        return std::make_unique<DeepSvdd>(std::move(network), std::move(centre));
    }

private:
    Network m_network;
    std::vector<float> m_centre;
};

} // namespace

ScorerKind dsvddKind()
{
    return {
        .name = "dsvdd",
        .title = TR_NOOP("Deep SVDD"),
        .help = TR_NOOP(
            "Trains a network to map normal traffic close to one point, and flags what lands far off."),
        .regime = Regime::BenignOnly,
        .space = Space::Raw,
        .hasOwnNetwork = true,
        .cost = 110,
        .fit = DeepSvdd::fit,
        .load = DeepSvdd::load,
    };
}

} // namespace flowsieve
