#include "core/model/calibration.h"

#include "core/numeric/cbor.h"
#include "core/numeric/statistics.h"

#include <algorithm>
#include <cmath>

namespace flowsieve {

std::vector<float> Calibration::apply(std::span<const float> rawScores) const
{
    std::vector<float> scores(rawScores.size());
    std::ranges::transform(rawScores, scores.begin(), [this](float raw) {
        return static_cast<float>(std::asinh((raw - threshold) / spread));
    });
    return scores;
}

QCborMap Calibration::save() const
{
    return {{"threshold", threshold}, {"spread", spread}};
}

Calibration Calibration::load(const QCborValue& saved)
{
    const Calibration calibration{numberFrom(saved["threshold"]), numberFrom(saved["spread"])};
    expectIntact(calibration.spread >= 1e-30);
    return calibration;
}

Calibration Baseline::calibrate(double percentile) const
{
    std::vector<float> sortedScores = scores;
    if (!std::ranges::is_sorted(sortedScores))
        std::ranges::sort(sortedScores);
    // The middle 90% is a spread that a few wild training scores cannot stretch.
    const double spread = (quantile(sortedScores, 0.95) - quantile(sortedScores, 0.05)) / 2;
    return {boundary ? *boundary : quantile(sortedScores, percentile / 100), spread > 1e-12 ? spread : 1};
}

QCborMap Baseline::save() const
{
    return {{"scores", toCbor(scores)}, {"boundary", boundary ? QCborValue(*boundary) : QCborValue(nullptr)}};
}

Baseline Baseline::load(const QCborValue& saved)
{
    Baseline baseline{floatsFrom(saved["scores"])};
    expectIntact(!baseline.scores.empty());
    if (!saved["boundary"].isNull())
        baseline.boundary = static_cast<float>(numberFrom(saved["boundary"]));
    return baseline;
}

} // namespace flowsieve
