// Summaries of a sample.
#pragma once

#include <span>
#include <vector>

namespace flowsieve {

struct Estimate
{
    double mean = 0;
    double deviation = 0; ///< The sample standard deviation; 0 for a single value.
};

/// `values` is not empty.
Estimate estimateOf(std::span<const double> values);

/// Interpolates linearly between neighbours. `sorted` is not empty, and `share` lies in [0, 1].
double quantile(std::span<const float> sorted, double share);

/// The values that occur at least `fewestRepeats` times, ascending. Beyond `limit`, the rarest are left out.
std::vector<float> frequentValues(std::vector<float> values, std::size_t fewestRepeats, std::size_t limit);

/// How many of `sorted` are less than `value`.
inline std::ptrdiff_t countBelow(std::span<const float> sorted, float value)
{
    // A search without branches: which way it goes cannot be foreseen.
    std::size_t first = 0;
    for (std::size_t count = sorted.size(); count > 1; count -= count / 2)
        first += sorted[first + count / 2] < value ? count / 2 : 0;
    return static_cast<std::ptrdiff_t>(first + (!sorted.empty() && sorted[first] < value ? 1 : 0));
}

/// Where `value` stands in `sorted`, or the size if it is not there.
inline std::size_t positionIn(std::span<const float> sorted, float value)
{
    const auto place = static_cast<std::size_t>(countBelow(sorted, value));
    return place < sorted.size() && sorted[place] == value ? place : sorted.size();
}

/// log Σ exp(values), without overflow.
double logSumExp(std::span<const float> values);

} // namespace flowsieve
