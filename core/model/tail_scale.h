// Turns a score into the chance that a normal row scores as high, judged by rows held out from fitting. This
// is a conformal p-value (Vovk, Gammerman and Shafer 2005), made continuous so that it keeps the scores'
// order.
#pragma once

#include <QCborValue>

#include <span>
#include <vector>

namespace flowsieve {

class TailScale
{
public:
    /// There are at least two scores.
    explicit TailScale(std::vector<float> heldOutScores);

    std::size_t size() const { return m_sorted.size(); }

    /// Minus the logarithm of the chance. It goes on rising beyond the highest held-out score.
    double surpriseOf(float score) const;

    /// The same for one of the held-out scores, as the others alone would judge it.
    double surpriseOfOwn(float score) const;

    QCborValue save() const;
    static TailScale load(const QCborValue& saved);

private:
    double surpriseBetween(std::span<const float> below, float score, std::span<const float> notBelow) const;

    std::vector<float> m_sorted;
    double m_tailLength = 1; ///< How far the highest scores typically lie beyond the rest.
};

} // namespace flowsieve
