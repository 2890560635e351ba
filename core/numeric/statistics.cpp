#include "core/numeric/statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace flowsieve {

Estimate estimateOf(std::span<const double> values)
{
    const auto count = static_cast<double>(values.size());
    const double mean = std::reduce(values.begin(), values.end()) / count;
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    return {mean, count > 1 ? std::sqrt(squares / (count - 1)) : 0};
}

double quantile(std::span<const float> sorted, double share)
{
    const double position = share * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(position);
    const std::size_t above = std::min(below + 1, sorted.size() - 1);
    return std::lerp(double{sorted[below]}, double{sorted[above]}, position - static_cast<double>(below));
}

double logSumExp(std::span<const float> values)
{
    constexpr float negligible = -40;
    const float largest = std::ranges::max(values);
    double sum = 0;
    for (const float value : values) {
        if (value - largest > negligible)
            sum += std::exp(value - largest);
    }
    return largest + std::log(sum);
}

} // namespace flowsieve
