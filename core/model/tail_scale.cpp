#include "core/model/tail_scale.h"

#include "core/numeric/cbor.h"
#include "core/numeric/statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace flowsieve {

// A model file holds only the held-out scores, so changing a constant here needs a new version of the model
// format.

TailScale::TailScale(std::vector<float> heldOutScores)
    : m_sorted(std::move(heldOutScores))
{
    std::ranges::sort(m_sorted);
    const std::size_t top = std::min(std::max<std::size_t>(size() / 50, 10), size() - 1);
    const std::span tail = std::span(m_sorted).last(top);
    const double excess = std::accumulate(tail.begin(), tail.end(), 0.0) / static_cast<double>(top)
                          - m_sorted[size() - top - 1];
    const double range = double{m_sorted.back()} - m_sorted.front();
    if (range > 0)
        m_tailLength = std::max(excess, range / 100);
}

double TailScale::surpriseOf(float score) const
{
    const auto place = m_sorted.begin() + countBelow(m_sorted, score);
    return surpriseBetween({m_sorted.begin(), place}, score, {place, m_sorted.end()});
}

double TailScale::surpriseOfOwn(float score) const
{
    const auto place = m_sorted.begin() + countBelow(m_sorted, score);
    return surpriseBetween({m_sorted.begin(), place}, score, {place + 1, m_sorted.end()});
}

double TailScale::surpriseBetween(std::span<const float> below, float score,
                                  std::span<const float> notBelow) const
{
    // The highest held-out score may be a freak, so the tail starts at the one before it. From there the
    // chance falls off as in a generalised Pareto distribution with a heavy tail.
    constexpr double tailShape = 0.25;
    if (const double excess = double{score} - m_sorted[size() - 2]; excess > 0)
        return std::log(static_cast<double>(size() + 1) / 2)
               + std::log1p(tailShape * excess / m_tailLength) / tailShape;

    // Of n + 1 equally likely gaps between n scores, those above count whole, and the score's own in part.
    const double ownGap =
        below.empty() ? 1 : (double{notBelow.front()} - score) / (double{notBelow.front()} - below.back());
    const auto gaps = static_cast<double>(below.size() + notBelow.size() + 1);
    return std::log(gaps / (static_cast<double>(notBelow.size()) + ownGap));
}

QCborValue TailScale::save() const
{
    return toCbor(m_sorted);
}

TailScale TailScale::load(const QCborValue& saved)
{
    std::vector<float> scores = floatsFrom(saved);
    expectIntact(scores.size() >= 2);
    return TailScale(std::move(scores));
}

} // namespace flowsieve
