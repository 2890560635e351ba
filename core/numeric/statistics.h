// Summaries of a sample.
#pragma once

#include <span>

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

/// log Σ exp(values), without overflow.
double logSumExp(std::span<const float> values);

} // namespace flowsieve
