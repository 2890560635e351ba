#include "core/detect/scorer.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace flowsieve {

FeatureRows TrainingSet::sparsePoints() const
{
    return autoencoder ? FeatureRows{.numbers = points, .width = points.columns()} : features;
}

void Scorer::scoreFinite(const Inputs& tile, std::span<float> scores) const
{
    constexpr float strangest = 1e30F;
    score(tile, scores);
    for (float& value : scores)
        value = std::isfinite(value) ? std::clamp(value, -strangest, strangest) : strangest;
}

std::vector<float> Scorer::scoreAll(const Inputs& rows, Task& task) const
{
    std::vector<float> scores(rows.points.rows());
    std::array<float, tileRows> tileScores{};
    for (const TileRange& tile : tilesOf(scores.size())) {
        task.report(static_cast<double>(tile.first) / static_cast<double>(scores.size()));
        const std::vector<std::uint32_t> padded = tile.padded();
        scoreFinite({rows.features.select(padded), rows.points.select(padded)}, tileScores);
        std::copy_n(tileScores.begin(), tile.size, &scores[tile.first]);
    }
    return scores;
}

std::vector<std::uint32_t> FittedScorer::chooseRowsToScore(std::size_t rows, Random& random)
{
    // Enough to leave ten rows above the 99.9th percentile.
    constexpr std::size_t mostRows = 10'000;
    if (rows > mostRows) {
        notes << Tr::tr(
                     "Thresholds for distances and densities come from a random sample of %L1 training rows.")
                     .arg(mostRows);
    }
    return sampleOf(indices(rows), mostRows, random);
}

} // namespace flowsieve
