// Flows between the same hosts on the same service first become bursts. A few passes then join groups that
// agree in some of source, target and port, and lie close in time. Each pass is one sort.
#include "core/triage/incidents.h"

#include "core/base/random.h"
#include "core/triage/behaviours.h"
#include "core/triage/incident_title.h"
#include "core/triage/replies.h"

#include <algorithm>
#include <cmath>

namespace flowsieve {

namespace {

/// What the groups that a pass joins may differ in.
enum class Varying { Nothing, Port, Target, Source, PortAndTarget };

struct Cluster
{
    Rows rows;
    TimeSpan span;     ///< 0 without times, so that everything is close in time.
    double weight = 0; ///< The sum of the margins over the threshold.
    double heaviestBurst = 0;
    std::size_t bursts = 1;
    std::size_t routines = 1; ///< How many pairs of hosts were joined that did the same at unrelated times.
    Varying varying = Varying::Nothing;

    double flows() const { return static_cast<double>(rows.size()); }
    double strangeness() const { return weight / flows(); }

    void absorb(Cluster& other)
    {
        rows.insert(rows.end(), other.rows.begin(), other.rows.end());
        span = {std::min(span.first, other.span.first), std::max(span.last, other.span.last)};
        weight += other.weight;
        heaviestBurst = std::max(heaviestBurst, other.heaviestBurst);
        bursts += other.bursts;
        other.rows = {};
    }
};

struct JoiningPass
{
    Varying varying;
    double longestPause; ///< In seconds.
    std::size_t fewestGroups;
    Varying among = Varying::Nothing; ///< It takes only the groups that have been joined in this way.

    bool joinsWaves() const { return among != Varying::Nothing; }
    bool ignoresTime() const { return std::isinf(longestPause); }
    bool findsRoutine() const
    {
        return ignoresTime() && (varying == Varying::Source || varying == Varying::Target);
    }
    bool findsUsers() const { return ignoresTime() && varying == Varying::Source; }
};

constexpr double burstPause = 600;
constexpr auto joiningPasses = std::to_array<JoiningPass>({
    {Varying::Port, 60, 5},                                 // a port scan
    {Varying::Source, 60, 5},                               // a flood from many addresses
    {Varying::Target, 60, 5},                               // a sweep for one service
    {Varying::PortAndTarget, burstPause, 2, Varying::Port}, // one scanner's scans
    {Varying::Source, burstPause, 2, Varying::Source},      // the waves of a flood
    {Varying::Target, burstPause, 2, Varying::Target},      // and of a sweep
    {Varying::Nothing, HUGE_VAL, 2},                        // a beacon, or a job that runs every night
    {Varying::Port, HUGE_VAL, 10},                          // a slow scan
    {Varying::Source, HUGE_VAL, 5},                         // a service whose users are flagged now and then
    {Varying::Target, HUGE_VAL, 10}, // a host that is so wherever it goes, or a slow sweep
});

/// A few runs of several flows each. A user is flagged for a flow here and there, or day after day.
bool isAttempt(const Cluster* group)
{
    return group->bursts < 5 && group->rows.size() >= 4 * group->bursts;
}

/// Reorders `clusters`.
template <typename Measure>
double medianOf(std::vector<Cluster*>& clusters, Measure measure)
{
    const auto median = clusters.begin() + (std::ssize(clusters) - 1) / 2;
    std::ranges::nth_element(clusters, median, {}, measure);
    return std::invoke(measure, *median);
}

/// So many times the median, but at least a twentieth of the sum.
template <typename Measure>
double toweringAbove(std::vector<Cluster*>& clusters, Measure measure, double timesTheMedian)
{
    double sum = 0;
    for (const Cluster* cluster : clusters)
        sum += std::invoke(measure, cluster);
    return std::max(timesTheMedian * medianOf(clusters, measure), sum / 20);
}

/// Leaves out the groups that stand out from the rest.
void keepPeers(std::vector<Cluster*>& groups, const JoiningPass& pass)
{
    const auto dropAbove = [&](auto measure, double most) {
        std::erase_if(groups, [&](const Cluster* group) { return std::invoke(measure, group) > most; });
    };
    if (pass.joinsWaves()) { // They may be of any size, but a flood is no wave of a busy minute.
        dropAbove(&Cluster::strangeness, 5 * medianOf(groups, &Cluster::strangeness));
    } else if (pass.ignoresTime()) { // A run of guessed passwords is no part of a week's logins.
        const double mostInABurst = toweringAbove(groups, &Cluster::heaviestBurst, 5);
        dropAbove(&Cluster::weight, toweringAbove(groups, &Cluster::weight, 10));
        dropAbove(&Cluster::heaviestBurst, mostInABurst);
        if (pass.findsUsers())
            std::erase_if(groups, isAttempt);
    } else if (pass.varying == Varying::Port) { // An open port is part of a scan, but a flooded one is not.
        dropAbove(&Cluster::flows, toweringAbove(groups, &Cluster::flows, 10));
    } else {
        dropAbove(&Cluster::weight, toweringAbove(groups, &Cluster::weight, 10));
    }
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
            flows.push_back({keyOf(row, Varying::Nothing), {time, time}, row});
        }
        forEachRun(flows, burstPause, [&](std::span<const Entry> burst) {
            Cluster& cluster = m_clusters.emplace_back();
            cluster.span = {burst.front().span.first, burst.back().span.last};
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
            const Cluster& cluster = m_clusters[index];
            if (cluster.varying != pass.among)
                continue;
            const Row row = cluster.rows.front();
            // Bursts count by their beginnings, or a few long ones would chain a whole day together.
            entries.push_back(
                {mix(keyOf(row, pass.varying), pass.findsUsers() && m_traits.isFromInside(row)),
                 {cluster.span.first, pass.joinsWaves() ? cluster.span.last : cluster.span.first},
                 index});
        }
        forEachRun(entries, pass.longestPause, [&](std::span<const Entry> run) {
            if (run.size() < pass.fewestGroups)
                return;
            std::vector<Cluster*> peers(run.size());
            std::ranges::transform(run, peers.begin(),
                                   [this](const Entry& entry) { return &m_clusters[entry.index]; });
            keepPeers(peers, pass);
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
        TimeSpan span;
        std::uint32_t index;
    };

    /// Calls `visit` with each stretch of entries that have one key and no longer pause between them.
    template <typename Visit>
    static void forEachRun(std::vector<Entry>& entries, double longestPause, Visit visit)
    {
        std::ranges::sort(entries, {}, [](const Entry& entry) {
            return std::tuple(entry.key, entry.span.first, entry.index);
        });
        for (auto first = entries.begin(); first != entries.end();) {
            auto last = first;
            for (double end = first->span.last;
                 last != entries.end() && last->key == first->key && last->span.first - end <= longestPause;
                 ++last)
                end = std::max(end, last->span.last);
            visit(std::span(std::exchange(first, last), last));
        }
    }

    std::uint64_t keyOf(Row row, Varying varying) const
    {
        const bool both = varying == Varying::PortAndTarget;
        std::uint64_t key = mix(0, cellCode(m_traits.protocol, row));
        if (!m_traits.hasAddresses())
            key = mix(mix(key, m_traits.behaviour(row)), m_traits.sizeDigits(row));
        key = mix(key, varying == Varying::Source ? 0 : cellCode(m_traits.source, row));
        key = mix(key, both || varying == Varying::Target ? 0 : cellCode(m_traits.target, row));
        return mix(key, both || varying == Varying::Port ? 0 : cellCode(m_traits.port, row));
    }

    const FlowTraits& m_traits;
    std::vector<Cluster> m_clusters;
};

/// The requests alone name it.
Incident incidentFrom(Rows requests, const Exchanges& exchanges, const FlowTraits& traits,
                      std::span<const float> scores)
{
    Incident incident{.rows = std::move(requests)};
    std::ranges::sort(incident.rows);
    incident.strangest = std::ranges::max(incident.rows, {}, [&](Row row) { return scores[row]; });
    nameIncident(incident, traits);

    Rows replies;
    for (const Row row : incident.rows) {
        if (const auto found = exchanges.replies.find(row); found != exchanges.replies.end())
            replies.insert(replies.end(), found->second.begin(), found->second.end());
    }
    std::ranges::sort(replies);
    const auto firstReply = incident.rows.insert(incident.rows.end(), replies.begin(), replies.end());
    std::ranges::inplace_merge(incident.rows, firstReply);
    return incident;
}

void measureIncident(Incident& incident, std::size_t routines, const FlowTraits& traits,
                     std::span<const float> scores, float threshold)
{
    incident.peakScore = scores[incident.strangest];
    double margins = 0;
    for (const Row row : incident.rows) {
        incident.peakScore = std::max(incident.peakScore, scores[row]);
        margins += std::fmax(scores[row] - threshold, 0);
        if (const double time = traits.time(row); std::isfinite(time)) {
            const TimeSpan before = incident.span.value_or(TimeSpan{time, time});
            incident.span = {std::min(before.first, time), std::max(before.last, time)};
        }
    }
    const auto size = static_cast<double>(incident.rows.size());
    incident.priority = margins / size * std::log2(1 + size / static_cast<double>(routines));
}

} // namespace

std::vector<Incident> groupIncidents(const Table& flows, std::span<const Row> rows,
                                     std::span<const float> scores, float threshold, const Task& task)
{
    const FlowTraits traits(flows);
    const Exchanges exchanges = exchangesAmong(flows, rows);
    Clustering clustering(traits, exchanges.requests, scores, threshold);
    for (const JoiningPass& pass : joiningPasses) {
        task.check();
        clustering.join(pass);
    }

    std::vector<Incident> incidents;
    for (const Cluster& cluster : clustering.take()) {
        task.check();
        const bool staysWhole =
            traits.clock || cluster.varying == Varying::Port || cluster.varying == Varying::PortAndTarget;
        for (Rows& part :
             staysWhole ? std::vector<Rows>{cluster.rows} : partsByBehaviour(cluster.rows, traits)) {
            incidents.push_back(incidentFrom(std::move(part), exchanges, traits, scores));
            measureIncident(incidents.back(), cluster.routines, traits, scores, threshold);
        }
    }
    if (!traits.hasAddresses())
        nameByLikeness(incidents, traits);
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
