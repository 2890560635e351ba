#include "core/features/recent_activity.h"

#include "core/base/random.h"
#include "core/features/encoding.h"
#include "core/features/row_hashes.h"
#include "core/features/row_times.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace flowsieve {

namespace {

/// Saved models know the columns by these names, so working them out otherwise needs a new version of the
/// model format. Only some logs can tell the last.
constexpr std::array contextNames{"recent_source_flows", "recent_source_hosts", "recent_source_ports",
                                  "recent_even_gaps", "recent_source_failed_percent"};

/// A flow's weight in the counts falls by a factor of e in this time.
constexpr double windowSeconds = 60;

constexpr double secondsPerDay = 86'400;

double fadingOver(double seconds)
{
    return std::exp(-seconds / windowSeconds);
}

/// Medians judge it, since long flows lie out of order. Reorders `times`.
bool runBackwards(std::span<double> times)
{
    std::array<double, 4> medians{};
    for (std::size_t first = 0; double& median : medians) {
        const std::span part = times.subspan(first, times.size() / medians.size());
        std::ranges::sort(part);
        median = part[part.size() / 2];
        first += part.size();
    }
    return std::ranges::adjacent_find(medians, std::less_equal()) == medians.end();
}

std::vector<std::uint64_t> keysOf(const Table& table, Meaning meaning)
{
    const Column* column = table.find(meaning);
    return column ? rowHashes(table, {&column->field, 1}) : std::vector<std::uint64_t>(table.rowCount());
}

const Column* replyColumnOf(const Table& table)
{
    const Column* replies = table.find(Meaning::ReplyPackets);
    return replies && replies->field.storage() == Storage::Numbers ? replies : nullptr;
}

/// A flow has failed if nothing came back, or if a TCP connection got no more than one packet, such as a
/// reset.
std::vector<bool> failuresIn(const Table& table)
{
    std::vector<bool> failed(table.rowCount());
    const Column* replies = replyColumnOf(table);
    if (!replies)
        return failed;
    const Column* protocol = table.find(Meaning::Protocol);
    std::vector<bool> isTcp;
    for (std::size_t code = 0; protocol && code < protocol->text.levels().size(); ++code) {
        const std::string_view level = protocol->text.levels()[code];
        isTcp.push_back(level == "6" || foldedLevel(level) == u"tcp");
    }
    for (std::size_t row = 0; row < failed.size(); ++row)
        failed[row] = replies->numbers[row] <= (!isTcp.empty() && isTcp[protocol->text.codes()[row]] ? 1 : 0);
    return failed;
}

} // namespace

std::vector<Field> contextFieldsFor(const Table& table)
{
    std::vector<Field> fields;
    const Column* source = table.find(Meaning::SourceAddress);
    if (timeColumnOf(table) && source && !source->field.isFeature() && table.find(Meaning::TargetAddress)) {
        for (const char* name : std::span(contextNames).first(contextNames.size() - !replyColumnOf(table)))
            fields.push_back({QLatin1String(name), Role::Context});
    }
    return fields;
}

bool isContextColumn(const QString& name)
{
    return std::ranges::find(contextNames, name) != contextNames.end();
}

void RecentActivity::extend(Table& chunk)
{
    const std::vector<Field> fields = contextFieldsFor(chunk);
    if (fields.empty())
        return;
    m_senders.resize(1U << 16U);
    m_contacts.resize(1U << 18U);
    m_rhythms.resize(1U << 18U);

    const Column& starts = *timeColumnOf(chunk);
    const std::vector<std::uint64_t> sources = keysOf(chunk, Meaning::SourceAddress);
    const std::vector<std::uint64_t> hosts = keysOf(chunk, Meaning::TargetAddress);
    const std::vector<std::uint64_t> ports = keysOf(chunk, Meaning::TargetPort);
    const std::vector<bool> failed = failuresIn(chunk);

    Table added = Table::withFields(fields);
    for (std::size_t row = 0; row < chunk.rowCount(); ++row) {
        const Context values =
            admit({sources[row], hosts[row], ports[row], starts.numbers[row], failed[row]});
        for (std::size_t index = 0; index < fields.size(); ++index)
            added.columns[index].numbers.push_back(std::round(values.at(index)));
    }
    std::ranges::move(added.columns, std::back_inserter(chunk.columns));
}

/// A leap in time is either a long pause or a wrong time, which must not make everything before it fade. The
/// next row tells which.
RecentActivity::Context RecentActivity::admit(const Flow& flow)
{
    // In a shuffled sample of several weeks, leaps of days are nothing wrong.
    constexpr std::size_t rowsToShowOrder = 32;
    const double longestLead = m_rowsInStep >= rowsToShowOrder ? secondsPerDay : 365 * secondsPerDay;
    if (std::optional<Flow> leap = std::exchange(m_leap, std::nullopt)) {
        if (m_direction * (leap->start - flow.start) > longestLead)
            leap->start = qQNaN();
        count(*leap);
    }
    if (!std::isfinite(flow.start) || m_direction * flow.start <= m_clock + secondsPerDay)
        return count(flow);
    m_leap = flow;
    // After a day, only the rhythm has not faded.
    return {1, 1, 1, static_cast<double>(rhythmWith(flow).evenGaps), flow.failed ? 100.0 : 0.0};
}

RecentActivity::Context RecentActivity::count(const Flow& flow)
{
    if (std::isfinite(flow.start))
        advanceClock(flow.start);
    const std::uint64_t source = mix(m_era, flow.source);
    Sender& sender = senderAt(source);
    sender.flows += 1;
    sender.hosts += renewContact(mix(source, flow.host));
    sender.ports += renewContact(mix(~source, flow.port));
    sender.failures += flow.failed ? 1 : 0;
    const Rhythm rhythm = rhythmWith(flow);
    m_rhythms[rhythm.key % m_rhythms.size()] = rhythm;
    return {sender.flows, std::max(sender.hosts, 1.0), std::max(sender.ports, 1.0),
            static_cast<double>(rhythm.evenGaps), 100 * sender.failures / sender.flows};
}

void RecentActivity::advanceClock(double start)
{
    // A long flow lies far behind the clock now and then. When every row does, an earlier file has begun, or
    // wrong times have pushed the clock ahead.
    constexpr double farBehind = 10 * windowSeconds;
    constexpr int rowsToStartAgain = 32;
    constexpr std::size_t rowsToTurnRound = 128;

    if (m_direction * start > m_clock)
        m_sinceClockMoved.clear();
    else
        m_sinceClockMoved.push_back(m_direction * start);
    const bool isJudged = m_sinceClockMoved.size() == rowsToTurnRound;
    const bool turns = isJudged && runBackwards(m_sinceClockMoved);
    if (isJudged)
        m_sinceClockMoved.clear();
    if (turns)
        m_direction = -m_direction;

    const double time = m_direction * start;
    m_rowsInStep = time < m_clock - secondsPerDay ? 0 : m_rowsInStep + 1;
    m_rowsFarBehind = time < m_clock - farBehind ? m_rowsFarBehind + 1 : 0;
    if (turns || m_rowsFarBehind == rowsToStartAgain) {
        ++m_era;
        m_clock = time;
        m_rowsFarBehind = 0;
    }
    m_clock = std::max(m_clock, time);
}

RecentActivity::Sender& RecentActivity::senderAt(std::uint64_t key)
{
    Sender& slot = m_senders[key % m_senders.size()];
    const double kept = slot.key == key ? fadingOver(m_clock - slot.updated) : 0;
    slot = {key, m_clock, slot.flows * kept, slot.hosts * kept, slot.ports * kept, slot.failures * kept};
    return slot;
}

/// Returns what the contact's weight has gained by being fresh again.
double RecentActivity::renewContact(std::uint64_t key)
{
    const Contact before = std::exchange(m_contacts[key % m_contacts.size()], {key, m_clock});
    return before.key == key ? 1 - fadingOver(m_clock - before.time) : 1;
}

/// What the rhythm of the flow's source, host and port becomes with it.
RecentActivity::Rhythm RecentActivity::rhythmWith(const Flow& flow) const
{
    // Without a bound the count would tell the time of day. Times in whole seconds make short gaps look even.
    constexpr int mostEvenGaps = 8;
    constexpr float shortestGap = 2;
    constexpr float tolerance = 0.2F;

    const std::uint64_t key = mix(mix(mix(m_era, flow.source), flow.host), flow.port);
    const double start = std::isfinite(flow.start) ? m_direction * flow.start : m_clock;
    const Rhythm& slot = m_rhythms[key % m_rhythms.size()];
    const float gap = slot.key == key ? static_cast<float>(std::abs(start - slot.start)) : 0;
    const bool isEven = gap >= shortestGap && std::abs(gap - slot.gap) <= tolerance * slot.gap;
    return {key, start, gap, isEven ? std::min(slot.evenGaps + 1, mostEvenGaps) : 0};
}

} // namespace flowsieve
