#include "ui/charts/score_bins.h"

#include "ui/charts/scale.h"

#include <algorithm>
#include <cmath>

namespace flowsieve {

namespace {

/// Where most of `scores` lie, judged from an even sample.
Extent bulkOf(std::span<const float> scores)
{
    constexpr std::size_t sampleSize = 20'000;
    std::vector<double> sample;
    for (std::size_t index = 0; index < scores.size(); index += scores.size() / sampleSize + 1) {
        if (std::isfinite(scores[index]))
            sample.push_back(scores[index]);
    }
    Extent bulk;
    if (sample.empty())
        return bulk;
    std::ranges::sort(sample);
    const auto quantile = [&sample](double share) {
        return sample[std::lround(share * double(sample.size() - 1))];
    };
    // Fences like Tukey's, but from wider quantiles: repeated flows often give half a group one score.
    const double reach = 1.5 * (quantile(0.85) - quantile(0.15));
    bulk.include(std::max(quantile(0.002), quantile(0.15) - reach));
    bulk.include(std::min(quantile(0.998), quantile(0.85) + reach));
    return bulk;
}

Extent rangeOf(const ScoreGroups& scores)
{
    Extent ordinary;
    for (const auto group : {scores.benign, scores.unlabelled}) {
        const Extent bulk = bulkOf(group);
        ordinary.include(bulk.low);
        ordinary.include(bulk.high);
    }
    ordinary.include(0);

    Extent range = ordinary;
    const double span = ordinary.high - ordinary.low;
    if (const Extent attack = bulkOf(scores.attack); !attack.isEmpty()) {
        for (const double end : {attack.low, attack.high})
            range.include(span > 0 ? std::clamp(end, ordinary.low - 2 * span, ordinary.high + 2 * span)
                                   : end);
    }
    if (range.low == range.high)
        return {.low = -1, .high = 1};

    // Room to drag the threshold either way.
    const double margin = 0.15 * (range.high - range.low);
    range.include(-margin);
    range.include(margin);
    return range;
}

} // namespace

ScoreBins binScores(const ScoreGroups& scores)
{
    constexpr int binCount = 64;
    const Extent range = rangeOf(scores);
    // One bin at each end is for the outliers, and one more is lost to putting an edge on 0.
    const double width = (range.high - range.low) / (binCount - 3);
    const double binsBelowZero = std::ceil(-range.low / width) + 1;

    const auto countsOf = [&](std::span<const float> group) {
        std::vector<qint64> counts(binCount);
        for (const float score : group) {
            if (std::isnan(score))
                continue;
            // A bin holds its upper edge, because a score is flagged only above the threshold.
            const double steps =
                std::clamp(score / width, -binsBelowZero + 0.5, binCount - binsBelowZero - 0.5);
            ++counts[std::size_t(std::ceil(steps) + binsBelowZero) - 1];
        }
        return counts;
    };
    return {-binsBelowZero * width, (binCount - binsBelowZero) * width, countsOf(scores.benign),
            countsOf(scores.attack), countsOf(scores.unlabelled)};
}

} // namespace flowsieve
