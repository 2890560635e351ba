#include "core/model/witnesses.h"

#include "core/detect/habit_forest.h"
#include "core/features/patterns.h"
#include "core/features/row_times.h"

#include <algorithm>
#include <array>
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

/// What each host sent, or received, in each stretch. A key is the host times stretchCount, plus the stretch.
class Episodes
{
public:
    void add(std::uint64_t key, bool isStrange)
    {
        Episode& episode = m_hosts[key / stretchCount][key % stretchCount];
        ++episode.rows;
        episode.strange += isStrange ? 1 : 0;
    }

    /// The few rows with which a burst starts or ends may lie in the next stretch.
    bool touchesBurst(std::uint64_t key) const
    {
        const Host& host = m_hosts.at(key / stretchCount);
        const auto own = static_cast<int>(key % stretchCount);
        for (int stretch = std::max(own - 1, 0); stretch < std::min(own + 2, stretchCount); ++stretch) {
            if (isBurst(host, stretch))
                return true;
        }
        return false;
    }

private:
    struct Episode
    {
        std::uint32_t rows = 0;
        std::uint32_t strange = 0;
    };
    using Host = std::array<Episode, stretchCount>;

    /// A busy host has its share of odd rows without any burst, and so has one whose rows are always odd.
    static bool isBurst(const Host& host, int stretch)
    {
        std::size_t atOtherTimes = 0;
        for (int other = 0; other < stretchCount; ++other)
            atOtherTimes += std::abs(other - stretch) > 1 ? host[other].strange : 0;
        const Episode& episode = host[stretch];
        return episode.strange >= Witnesses::fewestBurstRows + episode.rows / 20 + atOtherTimes / 3;
    }

    std::unordered_map<std::uint64_t, Host> m_hosts;
};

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
            return std::uint64_t{host->text.codes()[rows[place]]} * stretchCount
                   + witnesses.m_stretches[place];
        };
        witnesses.m_senders.push_back(inStretch(source));
        witnesses.m_receivers.push_back(inStretch(isText(target) ? target : source));
    }
    return witnesses;
}

std::vector<float> Witnesses::surprisesToOtherTimes(const FeatureRows& features, Random& random,
                                                    Task& task) const
{
    constexpr std::size_t mostOtherRows = 8000;
    constexpr int stretchesAtOnce = 2;
    std::vector<float> surprises(features.rows());
    for (int first = 0; first < stretchCount; first += stretchesAtOnce) {
        std::vector<std::uint32_t> judged;
        std::vector<std::uint32_t> others;
        for (std::uint32_t place = 0; place < surprises.size(); ++place) {
            // A burst may reach into the next stretch, so that is no other time.
            const int offset = m_stretches[place] - first;
            if (offset >= 0 && offset < stretchesAtOnce)
                judged.push_back(place);
            else if (offset < -1 || offset > stretchesAtOnce)
                others.push_back(place);
        }
        Task part = task.part(1.0 * stretchesAtOnce / stretchCount);
        const HabitForest habits = HabitForest::ofHabits(
            features.select(sampleOf(others, mostOtherRows, random)), random, part.part(0.7));
        for (std::size_t index = 0;
             const float score : habits.scoresOf(features.select(judged), part.part(0.3)))
            surprises[judged[index++]] = score;
    }
    return surprises;
}

/// The surprise that few rows exceed, where no source or target has more than one vote in a stretch.
float Witnesses::usualLimitOf(std::span<const float> surprises) const
{
    constexpr double usualShare = 0.9;
    std::unordered_map<std::uint64_t, double> sent;
    std::unordered_map<std::uint64_t, double> received;
    for (std::size_t place = 0; place < surprises.size(); ++place) {
        ++sent[m_senders[place]];
        ++received[m_receivers[place]];
    }
    const auto voteOf = [&](std::uint32_t place) {
        return 1 / std::max(sent[m_senders[place]], received[m_receivers[place]]);
    };
    std::vector<std::uint32_t> order = indices(surprises.size());
    std::ranges::sort(order, {}, [&](std::uint32_t place) { return surprises[place]; });
    double votes = usualShare * std::transform_reduce(order.begin(), order.end(), 0.0, std::plus(), voteOf);
    for (const std::uint32_t place : order) {
        votes -= voteOf(place);
        if (votes <= 0)
            return surprises[place];
    }
    return surprises[order.back()];
}

std::vector<std::uint32_t> Witnesses::bursts(const FeatureRows& features, Random& random, Task& task) const
{
    // Where traffic repeats exactly, the usual surprise is 0.
    constexpr float smallestLimit = 10;
    constexpr float plainlyBeyond = 2.5F;

    const std::vector<float> surprises = surprisesToOtherTimes(features, random, task);
    const float limit = std::max(usualLimitOf(surprises), smallestLimit);
    Episodes sent;
    Episodes received;
    for (std::size_t place = 0; place < surprises.size(); ++place) {
        const bool isStrange = surprises[place] > plainlyBeyond * limit;
        sent.add(m_senders[place], isStrange);
        received.add(m_receivers[place], isStrange);
    }
    std::vector<std::uint32_t> found = indices(surprises.size());
    std::erase_if(found, [&](std::uint32_t place) {
        return surprises[place] <= limit
               || !(sent.touchesBurst(m_senders[place]) || received.touchesBurst(m_receivers[place]));
    });
    // If most traffic is of its own time, that is how this network is.
    return 2 * found.size() > surprises.size() ? std::vector<std::uint32_t>() : found;
}

std::vector<std::uint32_t> Witnesses::repeats(const FeatureRows& features) const
{
    constexpr int mostRepeats = 4;
    const Patterns patterns = Patterns::fit(features, Grain::Coarse);
    const std::vector<std::uint64_t> hashes = Patterns::hashesOf(patterns.binned(features), features.rows());
    std::unordered_map<std::uint64_t, int> shown;
    std::vector<std::uint32_t> found;
    for (std::uint32_t place = 0; place < m_senders.size(); ++place) {
        if (++shown[mix(hashes[place], m_senders[place])] > mostRepeats)
            found.push_back(place);
    }
    return found;
}

} // namespace flowsieve
