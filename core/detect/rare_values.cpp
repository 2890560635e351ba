// Scores a row by how rare each of its values is on its own: Σ -log of the share of training rows in its bin
// (Goldstein and Dengel 2012). A few attacks among the training rows hardly change such shares.
#include "core/detect/scorer.h"
#include "core/features/patterns.h"
#include "core/numeric/cbor.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace flowsieve {

namespace {

class RareValues : public Scorer
{
public:
    explicit RareValues(Patterns patterns)
        : m_patterns(std::move(patterns))
    {
        for (std::size_t field = 0; field < m_patterns.fields(); ++field) {
            std::vector<float>& bins = m_surprises.emplace_back(m_patterns.countsOf(field));
            const float rows = std::reduce(bins.begin(), bins.end());
            std::ranges::transform(bins, bins.begin(),
                                   [&](float count) { return std::log((rows + 0.5F) / (count + 0.5F)); });
        }
    }

    void score(const Inputs& tile, std::span<float> scores) const override
    {
        const std::vector<Bin> bins = m_patterns.binned(tile.features);
        auto bin = bins.begin();
        for (float& score : scores) {
            score = 0;
            for (const std::vector<float>& surprises : m_surprises)
                score += surprises[*bin++];
        }
    }

    QCborMap save() const override { return m_patterns.save(); }

    static FittedScorer fit(const TrainingSet& training, Task& /*task*/)
    {
        return {std::make_unique<RareValues>(Patterns::fit(training.features, Grain::Fine))};
    }

    static std::unique_ptr<Scorer> load(const QCborMap& saved, InputShape shape)
    {
        Patterns patterns = Patterns::load(saved);
        expectIntact(patterns.fields() <= shape.features);
        return std::make_unique<RareValues>(std::move(patterns));
    }

private:
    Patterns m_patterns;
    std::vector<std::vector<float>> m_surprises; ///< For each field and bin.
};

} // namespace

ScorerKind rareValuesKind()
{
    return {
        .name = "rare",
        .title = TR_NOOP("Rare values"),
        .help = TR_NOOP("Flags rows with many values that few training rows have."),
        .regime = Regime::BenignOnly,
        .space = Space::Raw,
        .cost = 1,
        .fit = RareValues::fit,
        .load = RareValues::load,
    };
}

} // namespace flowsieve
