// Puts every scorer on one scale, on which a row is flagged above 0.
#pragma once

#include <QCborMap>

#include <optional>
#include <span>
#include <vector>

namespace flowsieve {

struct Calibration
{
    double threshold = 0;
    double spread = 1;

    /// asinh((raw - threshold) / spread) for each score: the margin over the threshold, logarithmic far out.
    /// A tie with the threshold gives 0, which is not flagged.
    std::vector<float> apply(std::span<const float> rawScores) const;

    QCborMap save() const;
    static Calibration load(const QCborValue& saved);
};

/// How a scorer rates normal rows: all that is needed to calibrate it for any percentile or budget.
struct Baseline
{
    std::vector<float> scores; ///< Of its training rows or, for a tuned member, of each held-out row in turn.
    std::optional<float> boundary; ///< The scorer's own threshold, which no percentile moves.

    Calibration calibrate(double percentile) const;

    QCborMap save() const;
    static Baseline load(const QCborValue& saved);
};

} // namespace flowsieve
