// Scores a row by its values that are each common, but seldom seen together. Over all pairs of fields it sums
// max(0, log((expected + ½) / (observed + ½))), where the expected count is that of independent fields.
#include "core/detect/scorer.h"
#include "core/features/patterns.h"
#include "core/numeric/cbor.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace flowsieve {

namespace {

/// How many of the fields after it each field is paired with. This bounds a very wide table's time and
/// memory.
std::size_t partnersAmong(const Patterns& patterns)
{
    constexpr std::size_t mostPartners = 96;
    constexpr std::size_t mostCells = 1U << 26U;
    std::size_t cellsForAPartner = 1; // at most, since a × b ≤ (a² + b²) / 2
    for (std::size_t field = 0; field < patterns.fields(); ++field)
        cellsForAPartner += patterns.binsOf(field) * patterns.binsOf(field);
    return std::clamp<std::size_t>(mostCells / cellsForAPartner, 1, mostPartners);
}

/// The surprise of every pair of bins. The bins of all fields are numbered through.
class PairSurprise : public Scorer
{
public:
    explicit PairSurprise(Patterns patterns)
        : m_patterns(std::move(patterns))
        , m_partners(partnersAmong(m_patterns))
    {
        std::vector<float> counts;
        for (std::size_t field = 0; field < m_patterns.fields(); ++field) {
            std::ranges::copy(m_patterns.countsOf(field), std::back_inserter(counts));
            m_firstBins.push_back(counts.size());
        }
        // A value that training never showed counts as one surprising pair, spread over all that it is in.
        const float unseen = 4 / static_cast<float>(std::min(m_patterns.fields(), 2 * m_partners));
        const float rows = std::reduce(counts.data(), counts.data() + m_firstBins[1]);
        for (std::size_t field = 0; field < m_patterns.fields(); ++field) {
            Matrix& block = m_blocks.emplace_back(observedWith(field));
            const float* partnerCounts = counts.data() + m_firstBins[field + 1];
            for (std::size_t bin = 0; bin < block.rows(); ++bin) {
                const float share = counts[m_firstBins[field] + bin] / rows;
                for (std::size_t partner = 0; float& cell : block.row(bin)) {
                    const float expected = share * partnerCounts[partner++];
                    cell =
                        expected == 0 ? unseen : std::max(std::log((expected + 0.5F) / (cell + 0.5F)), 0.0F);
                }
            }
        }
    }

    void score(const Inputs& tile, std::span<float> scores) const override
    {
        const std::vector<Bin> bins = m_patterns.binned(tile.features);
        std::array<float, tileRows> sums{};
        std::array<std::uint32_t, tileRows> starts{};
        // With the rows innermost, each sum waits for no other.
        for (std::size_t field = 0; field < m_patterns.fields(); ++field) {
            const Matrix& block = m_blocks[field];
            for (std::size_t row = 0; row < tileRows; ++row)
                starts[row] = static_cast<std::uint32_t>(bins[field * tileRows + row] * block.columns());
            for (std::size_t partner = field + 1; partner < endOfPartners(field); ++partner) {
                const float* cells = block.values().data() + columnOf(field, partner);
                for (std::size_t row = 0; row < tileRows; ++row)
                    sums[row] += cells[starts[row] + bins[partner * tileRows + row]];
            }
        }
        std::ranges::copy(sums, scores.begin());
    }

    QCborMap save() const override { return m_patterns.save(); }

    static FittedScorer fit(const TrainingSet& training, Task& /*task*/)
    {
        return {std::make_unique<PairSurprise>(Patterns::fit(training.features, Grain::Fine))};
    }

    static std::unique_ptr<Scorer> load(const QCborMap& saved, InputShape shape)
    {
        Patterns patterns = Patterns::load(saved);
        expectIntact(patterns.fields() <= shape.features);
        return std::make_unique<PairSurprise>(std::move(patterns));
    }

private:
    std::size_t endOfPartners(std::size_t field) const
    {
        return std::min(field + 1 + m_partners, m_patterns.fields());
    }

    /// Where a partner's bins start in a field's block.
    std::size_t columnOf(std::size_t field, std::size_t partner) const
    {
        return m_firstBins[partner] - m_firstBins[field + 1];
    }

    Matrix observedWith(std::size_t field) const
    {
        Matrix observed(m_patterns.binsOf(field), columnOf(field, endOfPartners(field)));
        for (std::size_t pattern = 0; pattern < m_patterns.size(); ++pattern) {
            const std::span bins = m_patterns[pattern];
            const std::span cells = observed.row(bins[field]);
            for (std::size_t partner = field + 1; partner < endOfPartners(field); ++partner)
                cells[columnOf(field, partner) + bins[partner]] += m_patterns.countOf(pattern);
        }
        return observed;
    }

    Patterns m_patterns;
    std::size_t m_partners;
    std::vector<std::size_t> m_firstBins{0};
    std::vector<Matrix> m_blocks; ///< For each field: its bins by those of its partners.
};

} // namespace

ScorerKind pairsKind()
{
    return {
        .name = "pairs",
        .title = TR_NOOP("Pair surprise"),
        .help = TR_NOOP("Flags rows with two values that are each common, but seldom seen together."),
        .regime = Regime::BenignOnly,
        .space = Space::Raw,
        .cost = 2,
        .fit = PairSurprise::fit,
        .load = PairSurprise::load,
    };
}

} // namespace flowsieve
