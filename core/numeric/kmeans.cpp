#include "core/numeric/kmeans.h"

#include "core/numeric/point_set.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace flowsieve {

namespace {

/// Each point's weighted squared distance to its nearest seed, were `candidate` to become one.
std::vector<double> costsWith(const DistinctRows& data, std::vector<double> costs, std::uint32_t candidate)
{
    for (std::size_t point = 0; point < costs.size(); ++point) {
        const double distance = squaredDistance(data.points.row(point), data.points.row(candidate));
        costs[point] = std::min(costs[point], data.counts[point] * distance);
    }
    return costs;
}

Matrix seedCentres(const DistinctRows& data, std::size_t clusters, Random& random, const Task& task)
{
    using Draw = std::discrete_distribution<std::uint32_t>;
    const auto total = [](const std::vector<double>& costs) {
        return std::reduce(costs.begin(), costs.end());
    };
    const int trials = 2 + static_cast<int>(std::log(clusters));

    std::vector seeds{Draw(data.counts.begin(), data.counts.end())(random)};
    std::vector<double> costs = costsWith(data, std::vector(data.counts.size(), HUGE_VAL), seeds.front());
    while (seeds.size() < clusters && total(costs) > 0) {
        task.check();
        Draw draw(costs.begin(), costs.end());
        std::vector<double> best;
        seeds.emplace_back();
        for (int trial = 0; trial < trials; ++trial) {
            const std::uint32_t candidate = draw(random);
            std::vector<double> tried = costsWith(data, costs, candidate);
            if (best.empty() || total(tried) < total(best)) {
                best = std::move(tried);
                seeds.back() = candidate;
            }
        }
        costs = std::move(best);
    }
    return data.points.select(seeds);
}

std::vector<std::uint32_t> nearestCentres(const Matrix& points, const PointSet& centres)
{
    std::vector<std::uint32_t> nearest(points.rows());
    std::vector<float> best(points.rows(), HUGE_VALF);
    for (const TileRange& tile : tilesOf(points.rows())) {
        centres.visitDistances(points.select(tile.padded()), [&](std::size_t first, const Matrix& distances) {
            for (std::size_t row = 0; row < tile.size; ++row) {
                const std::span block = distances.row(row);
                const auto smallest = std::ranges::min_element(block);
                if (*smallest < best[tile.first + row]) {
                    best[tile.first + row] = *smallest;
                    nearest[tile.first + row] =
                        static_cast<std::uint32_t>(first + (smallest - block.begin()));
                }
            }
        });
    }
    return nearest;
}

void moveToMeans(Matrix& centres, const DistinctRows& data, std::span<const std::uint32_t> clusterOf)
{
    std::vector<float> weights(centres.rows());
    for (std::size_t point = 0; point < clusterOf.size(); ++point) {
        const float step = data.counts[point] / (weights[clusterOf[point]] += data.counts[point]);
        const std::span centre = centres.row(clusterOf[point]);
        std::ranges::transform(centre, data.points.row(point), centre.begin(),
                               [step](float mean, float value) { return mean + step * (value - mean); });
    }
}

} // namespace

std::vector<std::uint32_t> kMeans(const DistinctRows& data, std::size_t clusters, Random& random, Task& task)
{
    constexpr int mostIterations = 50;

    Matrix centres = seedCentres(data, clusters, random, task);
    std::vector<std::uint32_t> clusterOf;
    for (int iteration = 0; iteration < mostIterations; ++iteration) {
        task.report(static_cast<double>(iteration) / mostIterations);
        std::vector<std::uint32_t> next = nearestCentres(data.points, PointSet(centres));
        if (next == clusterOf)
            break;
        clusterOf = std::move(next);
        moveToMeans(centres, data, clusterOf);
    }
    return clusterOf;
}

} // namespace flowsieve
