#include "core/detect/linear_scorer.h"

#include "core/numeric/cbor.h"

namespace flowsieve {

namespace {

class LogOdds : public Scorer
{
public:
    /// The weights, and then the intercept.
    explicit LogOdds(std::vector<float> coefficients)
        : m_coefficients(std::move(coefficients))
    {}

    void score(const Inputs& tile, std::span<float> scores) const override
    {
        const std::span weights = std::span(m_coefficients).first(tile.points.columns());
        for (std::size_t row = 0; row < scores.size(); ++row)
            scores[row] = m_coefficients.back() + dotProduct(tile.points.row(row), weights);
    }

    QCborMap save() const override { return {{"coefficients", toCbor(m_coefficients)}}; }

private:
    std::vector<float> m_coefficients;
};

} // namespace

FittedScorer linearScorer(const Coefficients& coefficients)
{
    return {std::make_unique<LogOdds>(std::vector<float>(coefficients.begin(), coefficients.end())), 0.0F};
}

std::unique_ptr<Scorer> loadLinearScorer(const QCborMap& saved, InputShape shape)
{
    return std::make_unique<LogOdds>(floatsFrom(saved["coefficients"], shape.points + 1));
}

} // namespace flowsieve
