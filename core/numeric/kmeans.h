// k-means on weighted points: greedy k-means++ seeds (Arthur and Vassilvitskii 2007), then Lloyd's
// iterations.
#pragma once

#include "core/base/random.h"
#include "core/base/task.h"
#include "core/numeric/distinct_rows.h"

namespace flowsieve {

/// The cluster of each point. Some of the `clusters` may stay empty.
std::vector<std::uint32_t> kMeans(const DistinctRows& data, std::size_t clusters, Random& random, Task& task);

} // namespace flowsieve
