// Scores a row by how badly the autoencoder reconstructs it: |decoder(z) - x|².
#include "core/detect/scorer.h"
#include "core/numeric/cbor.h"

namespace flowsieve {

namespace {

class ReconstructionError : public Scorer
{
public:
    explicit ReconstructionError(Network decoder)
        : m_decoder(std::move(decoder))
    {}

    void score(const Inputs& tile, std::span<float> scores) const override
    {
        const Matrix rebuilt = m_decoder.forward(tile.points);
        const Matrix original = tile.features.dense();
        for (std::size_t row = 0; row < scores.size(); ++row)
            scores[row] = squaredDistance(rebuilt.row(row), original.row(row));
    }

    QCborMap save() const override { return {{"decoder", m_decoder.save()}}; }

    static FittedScorer fit(const TrainingSet& training, Task& /*task*/)
    {
        return {std::make_unique<ReconstructionError>(training.autoencoder->decoder)};
    }

    static std::unique_ptr<Scorer> load(const QCborMap& saved, InputShape shape)
    {
        Network decoder = Network::load(saved["decoder"], shape.points);
        expectIntact(decoder.outputs() == shape.features);
        return std::make_unique<ReconstructionError>(std::move(decoder));
    }

private:
    Network m_decoder;
};

} // namespace

ScorerKind aeKind()
{
    return {
        .name = "ae",
        .title = TR_NOOP("Reconstruction error"),
        .help = TR_NOOP("Flags rows that the autoencoder cannot rebuild."),
        .regime = Regime::BenignOnly,
        .space = Space::Latent,
        .cost = 1,
        .fit = ReconstructionError::fit,
        .load = ReconstructionError::load,
    };
}

} // namespace flowsieve
