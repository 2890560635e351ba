#include "core/model/witnesses.h"

#include "core/detect/row_coordinates.h"
#include "core/features/patterns.h"
#include "core/features/recent_activity.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_map>

namespace flowsieve {

namespace {

constexpr int stretchCount = 12;

/// Cuts the period into stretches with as much busy time each. Neither a night without traffic nor a flood of
/// rows then takes up more than its share. Empty if there are too few different times.
std::vector<int> stretchesOf(std::vector<double> times)
{
    constexpr double ticksInPeriod = 2048;
    std::vector<double> ticks = times;
    std::ranges::sort(ticks);
    const double period = ticks[ticks.size() - 1 - ticks.size() / 100] - ticks[ticks.size() / 100];
    if (period <= 0)
        return {};
    for (std::vector<double>* list : {&times, &ticks}) {
        for (double& time : *list)
            time = std::floor(time / period * ticksInPeriod);
    }
    ticks.erase(std::ranges::unique(ticks).begin(), ticks.end());
    if (ticks.size() < stretchCount)
        return {};
    std::vector<int> stretches(times.size());
    std::ranges::transform(times, stretches.begin(), [&](double tick) {
        return static_cast<int>((std::ranges::lower_bound(ticks, tick) - ticks.begin()) * stretchCount
                                / std::ssize(ticks));
    });
    return stretches;
}

} // namespace

std::optional<Witnesses> Witnesses::of(const Table& table, const Rows& rows)
{
    const Column* time = timeColumnOf(table);
    const Column* source = table.find(Meaning::SourceAddress);
    const Column* target = table.find(Meaning::TargetAddress);
    const auto isText = [](const Column* column) {
        return column && column->field.storage() == Storage::Text;
    };
    if (!time || !isText(source))
        return std::nullopt;

    std::vector<double> times(rows.size());
    std::ranges::transform(rows, times.begin(), [&](Row row) {
        return std::isfinite(time->numbers[row]) ? time->numbers[row] : 0;
    });
    Witnesses witnesses;
    witnesses.m_stretches = stretchesOf(std::move(times));
    if (witnesses.m_stretches.empty())
        return std::nullopt;
    for (std::size_t place = 0; place < rows.size(); ++place) {
        const auto inStretch = [&](const Column* host) {
            return std::uint64_t{host->text.codes()[rows[place]]} * (stretchCount + 1)
                   + witnesses.m_stretches[place];
        };
        witnesses.m_senders.push_back(inStretch(source));
        witnesses.m_receivers.push_back(inStretch(isText(target) ? target : source));
    }
    return witnesses;
}

std::vector<float> Witnesses::distancesToOtherTimes(const FeatureRows& features, Random& random,
                                                    Task& task) const
{
    constexpr std::size_t mostOtherRows = 10'000;
    const Matrix coordinates = coordinatesOf(features);
    std::vector<float> distances(features.rows());
    for (int stretch = 0; stretch < stretchCount; ++stretch) {
        task.report(static_cast<double>(stretch) / stretchCount);
        // A burst may reach into the next stretch, so that is no other time.
        std::vector<std::uint32_t> others = indices(distances.size());
        std::erase_if(others,
                      [&](std::uint32_t place) { return std::abs(m_stretches[place] - stretch) <= 1; });
        const NeighbourTree tree = treeOfCoordinates(
            coordinates.select(sampleOf(others, mostOtherRows, random)), features.categories);
        for (std::size_t place = 0; place < distances.size(); ++place) {
            if (Neighbour nearest; m_stretches[place] == stretch) {
                task.check();
                tree.find(coordinates.row(place), {&nearest, 1});
                distances[place] = std::sqrt(nearest.squaredDistance);
            }
        }
    }
    return distances;
}

/// The distance that few rows exceed, where no source or target has more than one vote in a stretch.
float Witnesses::usualLimitOf(std::span<const float> distances) const
{
    constexpr double usualShare = 0.9;
    std::unordered_map<std::uint64_t, double> sent;
    std::unordered_map<std::uint64_t, double> received;
    for (std::size_t place = 0; place < distances.size(); ++place) {
        ++sent[m_senders[place]];
        ++received[m_receivers[place]];
    }
    const auto voteOf = [&](std::uint32_t place) {
        return 1 / std::max(sent[m_senders[place]], received[m_receivers[place]]);
    };
    std::vector<std::uint32_t> order = indices(distances.size());
    std::ranges::sort(order, {}, [&](std::uint32_t place) { return distances[place]; });
    double votes = usualShare * std::transform_reduce(order.begin(), order.end(), 0.0, std::plus(), voteOf);
    for (const std::uint32_t place : order) {
        votes -= voteOf(place);
        if (votes <= 0)
            return distances[place];
    }
    return distances[order.back()];
}

std::vector<std::uint32_t> Witnesses::bursts(const FeatureRows& features, Random& random, Task& task) const
{
    // Where traffic repeats exactly the usual distance is 0. One differing category is √2 away.
    constexpr float smallestLimit = 0.8F;
    constexpr float plainlyBeyond = 1.5F;

    const std::vector<float> distances = distancesToOtherTimes(features, random, task);
    const float limit = std::max(usualLimitOf(distances), smallestLimit);
    struct Episode
    {
        std::size_t rows = 0;
        std::size_t strange = 0;

        /// A busy host has its share of odd rows without any burst.
        bool isBurst() const { return strange >= fewestBurstRows + rows / 20; }
    };
    std::unordered_map<std::uint64_t, Episode> sent;
    std::unordered_map<std::uint64_t, Episode> received;
    for (std::size_t place = 0; place < distances.size(); ++place) {
        for (Episode* episode : {&sent[m_senders[place]], &received[m_receivers[place]]}) {
            ++episode->rows;
            episode->strange += distances[place] > plainlyBeyond * limit ? 1 : 0;
        }
    }
    // The few rows with which a burst starts or ends may lie in the next stretch, whose key is next to it.
    const auto touchesBurst = [](auto& episodes, std::uint64_t key) {
        return episodes[key - 1].isBurst() || episodes[key].isBurst() || episodes[key + 1].isBurst();
    };
    std::vector<std::uint32_t> found = indices(distances.size());
    std::erase_if(found, [&](std::uint32_t place) {
        return distances[place] <= limit
               || !(touchesBurst(sent, m_senders[place]) || touchesBurst(received, m_receivers[place]));
    });
    // If most traffic is of its own time, that is how this network is.
    return 2 * found.size() > distances.size() ? std::vector<std::uint32_t>() : found;
}

std::vector<std::uint32_t> Witnesses::repeats(const FeatureRows& features) const
{
    constexpr int mostRepeats = 4;
    const Patterns patterns = Patterns::fit(features, Grain::Coarse);
    const std::vector<Bin> bins = patterns.binned(features);
    std::unordered_map<std::uint64_t, int> shown;
    std::vector<std::uint32_t> found;
    for (std::uint32_t place = 0; place < m_senders.size(); ++place) {
        std::uint64_t key = mix(0, m_senders[place]);
        for (const Bin bin : std::span(bins).subspan(place * patterns.fields(), patterns.fields()))
            key = mix(key, bin);
        if (++shown[key] > mostRepeats)
            found.push_back(place);
    }
    return found;
}

} // namespace flowsieve
