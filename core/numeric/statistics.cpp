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

std::vector<float> frequentValues(std::vector<float> values, std::size_t fewestRepeats, std::size_t limit)
{
    std::ranges::sort(values);
    std::vector<std::span<const float>> runs;
    for (auto first = values.begin(); first != values.end();) {
        const std::span run(first, std::upper_bound(first, values.end(), *first));
        if (run.size() >= fewestRepeats)
            runs.emplace_back(run);
        first += std::ssize(run);
    }
    std::ranges::stable_sort(runs, std::greater(), std::ranges::size);
    std::vector<float> frequent;
    for (const std::span<const float> run : std::span(runs).first(std::min(runs.size(), limit)))
        frequent.push_back(run.front());
    std::ranges::sort(frequent);
    return frequent;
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
