// Every flow starts as a group of its own. A few passes then join groups that agree in some of source, target
// and port, and lie close in time. Each pass is one sort.
#include "core/triage/incidents.h"

#include "core/base/random.h"
#include "core/triage/incident_title.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace flowsieve {

namespace {

/// The one thing in which the groups that a pass joins may differ.
enum class Varying { Nothing, Port, Target, Source };

struct Cluster
{
    Rows rows;
    double onset = 0;  ///< 0 without times, so that everything is close in time.
    double weight = 0; ///< The sum of the margins over the threshold.
    double heaviestBurst = 0;
    std::size_t routines = 1; ///< How many pairs of hosts were joined that did the same at unrelated times.
    Varying varying = Varying::Nothing;

    void absorb(Cluster& other)
    {
        rows.insert(rows.end(), other.rows.begin(), other.rows.end());
        onset = std::min(onset, other.onset);
        weight += other.weight;
        heaviestBurst = std::max(heaviestBurst, other.heaviestBurst);
        other.rows = {};
    }
};

struct JoiningPass
{
    Varying varying;
    double longestPause; ///< In seconds.
    std::size_t fewestGroups;

    bool ignoresTime() const { return std::isinf(longestPause); }
    bool findsRoutine() const
    {
        return ignoresTime() && (varying == Varying::Source || varying == Varying::Target);
    }
};

constexpr double burstPause = 600;
constexpr auto joiningPasses = std::to_array<JoiningPass>({
    {Varying::Port, 60, 5},          // a port scan
    {Varying::Source, 60, 5},        // a flood from many addresses
    {Varying::Target, 60, 5},        // a sweep for one service
    {Varying::Nothing, HUGE_VAL, 2}, // a beacon, or a job that runs every night
    {Varying::Port, HUGE_VAL, 10},   // a slow scan
    {Varying::Source, HUGE_VAL, 5},  // a service whose every user is flagged now and then
    {Varying::Target, HUGE_VAL, 10}, // a host that is flagged now and then wherever it goes, or a slow sweep
});

/// So many times the median, but at least a twentieth of the sum. Reorders `clusters`.
double toweringAbove(std::vector<Cluster*>& clusters, double Cluster::* measure, double timesTheMedian)
{
    const auto median = clusters.begin() + (std::ssize(clusters) - 1) / 2;
    std::ranges::nth_element(clusters, median, {}, measure);
    double sum = 0;
    for (const Cluster* cluster : clusters)
        sum += cluster->*measure;
    return std::max(timesTheMedian * ((*median)->*measure), sum / 20);
}

class Clustering
{
public:
    Clustering(const FlowTraits& traits, std::span<const Row> rows, std::span<const float> scores,
               float threshold)
        : m_traits(traits)
    {
        std::vector<Entry> flows;
        flows.reserve(rows.size());
        for (const Row row : rows) {
            const double time = std::isfinite(traits.time(row)) ? traits.time(row) : 0;
            flows.push_back({keyOf(row, Varying::Nothing), time, row});
        }
        forEachRun(flows, burstPause, [&](std::span<const Entry> burst) {
            Cluster& cluster = m_clusters.emplace_back();
            cluster.onset = burst.front().time;
            for (const Entry& flow : burst) {
                cluster.rows.push_back(flow.index);
                cluster.weight += std::fmax(scores[flow.index] - threshold, 0);
            }
            cluster.heaviestBurst = cluster.weight;
        });
    }

    void join(const JoiningPass& pass)
    {
        std::vector<Entry> entries;
        for (std::uint32_t index = 0; index < m_clusters.size(); ++index) {
            if (const Cluster& cluster = m_clusters[index]; cluster.varying == Varying::Nothing)
                entries.push_back({keyOf(cluster.rows.front(), pass.varying), cluster.onset, index});
        }
        forEachRun(entries, pass.longestPause, [&](std::span<const Entry> run) {
            if (run.size() < pass.fewestGroups)
                return;
            const std::vector<Cluster*> peers = peersIn(run, pass);
            if (peers.size() < pass.fewestGroups)
                return;
            for (Cluster* peer : std::span(peers).subspan(1))
                peers.front()->absorb(*peer);
            peers.front()->varying = pass.varying;
            if (pass.findsRoutine())
                peers.front()->routines = peers.size();
        });
        std::erase_if(m_clusters, [](const Cluster& cluster) { return cluster.rows.empty(); });
    }

    std::vector<Cluster> take() { return std::move(m_clusters); }

private:
    struct Entry
    {
        std::uint64_t key;
        double time;
        std::uint32_t index;
    };

    /// Calls `visit` with each stretch of entries that have one key and no longer pause between them.
    template <typename Visit>
    static void forEachRun(std::vector<Entry>& entries, double longestPause, Visit visit)
    {
        std::ranges::sort(entries, {},
                          [](const Entry& entry) { return std::tuple(entry.key, entry.time, entry.index); });
        for (auto first = entries.begin(); first != entries.end();) {
            auto last = std::adjacent_find(first, entries.end(), [&](const Entry& a, const Entry& b) {
                return a.key != b.key || b.time - a.time > longestPause;
            });
            if (last != entries.end())
                ++last;
            visit(std::span(std::exchange(first, last), last));
        }
    }

    std::uint64_t keyOf(Row row, Varying varying) const
    {
        std::uint64_t key = mix(0, cellCode(m_traits.protocol, row));
        if (!m_traits.hasAddresses())
            key = mix(mix(key, m_traits.behaviour(row)), m_traits.sizeDigits(row));
        key = mix(key, varying == Varying::Source ? 0 : cellCode(m_traits.source, row));
        key = mix(key, varying == Varying::Target ? 0 : cellCode(m_traits.target, row));
        return mix(key, varying == Varying::Port ? 0 : cellCode(m_traits.port, row));
    }

    /// Leaves out groups that tower over the rest: a flood on one port is no part of the scan around it, nor
    /// a run of guessed passwords part of a week's logins.
    std::vector<Cluster*> peersIn(std::span<const Entry> run, const JoiningPass& pass)
    {
        std::vector<Cluster*> peers(run.size());
        std::ranges::transform(run, peers.begin(),
                               [this](const Entry& entry) { return &m_clusters[entry.index]; });
        const double mostWeight = toweringAbove(peers, &Cluster::weight, 10);
        const double mostInABurst =
            pass.ignoresTime() ? toweringAbove(peers, &Cluster::heaviestBurst, 5) : HUGE_VAL;
        std::erase_if(peers, [&](const Cluster* peer) {
            return peer->weight > mostWeight || peer->heaviestBurst > mostInABurst;
        });
        return peers;
    }

    const FlowTraits& m_traits;
    std::vector<Cluster> m_clusters;
};

/// Without times, nothing else tells apart two large events between the same hosts on the same service.
/// Each behaviour with many flows becomes a part; the rarer ones stay with the commonest.
std::vector<Rows> partsByBehaviour(Rows rows, const FlowTraits& traits)
{
    const std::size_t fewestFlows = std::max<std::size_t>(500, rows.size() / 10);
    if (rows.size() < 2 * fewestFlows)
        return {std::move(rows)};
    std::unordered_map<std::uint64_t, Rows> byBehaviour;
    for (const Row row : rows)
        byBehaviour[traits.behaviour(row)].push_back(row);
    std::vector<Rows> parts;
    parts.reserve(byBehaviour.size());
    for (auto& [behaviour, alike] : byBehaviour)
        parts.push_back(std::move(alike));
    std::ranges::sort(parts, std::greater(),
                      [](const Rows& part) { return std::pair(part.size(), part.front()); });
    for (; parts.size() > 1 && parts.back().size() < fewestFlows; parts.pop_back())
        parts.front().insert(parts.front().end(), parts.back().begin(), parts.back().end());
    return parts;
}

Incident incidentFrom(Rows rows, std::size_t routines, const FlowTraits& traits,
                      std::span<const float> scores, float threshold)
{
    Incident incident{.rows = std::move(rows)};
    std::ranges::sort(incident.rows);
    incident.strangest = std::ranges::max(incident.rows, {}, [&](Row row) { return scores[row]; });
    incident.peakScore = scores[incident.strangest];
    double margins = 0;
    for (const Row row : incident.rows) {
        margins += std::fmax(scores[row] - threshold, 0);
        if (const double time = traits.time(row); std::isfinite(time)) {
            const TimeSpan before = incident.span.value_or(TimeSpan{time, time});
            incident.span = {std::min(before.first, time), std::max(before.last, time)};
        }
    }
    const auto size = static_cast<double>(incident.rows.size());
    incident.priority = margins / size * std::log2(1 + size / static_cast<double>(routines));
    nameIncident(incident, traits);
    return incident;
}

} // namespace

std::vector<Incident> groupIncidents(const Table& flows, std::span<const Row> rows,
                                     std::span<const float> scores, float threshold, const Task& task)
{
    const FlowTraits traits(flows);
    Clustering clustering(traits, rows, scores, threshold);
    for (const JoiningPass& pass : joiningPasses) {
        task.check();
        clustering.join(pass);
    }

    std::vector<Incident> incidents;
    for (const Cluster& cluster : clustering.take()) {
        task.check();
        const bool staysWhole = traits.clock || cluster.varying == Varying::Port;
        for (Rows& part :
             staysWhole ? std::vector<Rows>{cluster.rows} : partsByBehaviour(cluster.rows, traits))
            incidents.push_back(incidentFrom(std::move(part), cluster.routines, traits, scores, threshold));
    }
    std::ranges::sort(incidents, {}, [](const Incident& incident) {
        return std::pair(-incident.priority, incident.rows.front());
    });
    return incidents;
}

bool mattersToIncidents(const Field& field)
{
    return field.meaning != Meaning::None || field.role == Role::Category || field.role == Role::Time;
}

} // namespace flowsieve
