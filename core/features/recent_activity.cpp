#include "core/features/recent_activity.h"

#include "core/base/random.h"
#include "core/features/encoding.h"
#include "core/features/row_hashes.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace flowsieve {

namespace {

/// Saved models know the columns by these names. Only some logs can tell the last.
constexpr std::array contextNames{"recent_source_flows", "recent_source_hosts", "recent_source_ports",
                                  "recent_even_gaps", "recent_source_failed_percent"};

double fadingOver(double seconds)
{
    return std::exp(-seconds / RecentActivity::windowSeconds);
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

const Column* timeColumnOf(const Table& table)
{
    const Column* start = table.find(Meaning::Start);
    return start && start->field.role == Role::Time ? start : table.find(Role::Time);
}

std::optional<double> normalRowsPerHour(const Table& table)
{
    const Column* time = timeColumnOf(table);
    std::vector<double> times;
    for (std::size_t row = 0; time && row < table.rowCount(); ++row) {
        if (table.labels[row] != Label::Attack && std::isfinite(time->numbers[row]))
            times.push_back(time->numbers[row]);
    }
    if (times.empty())
        return std::nullopt;
    // The first and last hundredth are left out, since one wrong time would stretch the period.
    const auto first = times.begin() + std::ssize(times) / 100;
    const auto last = times.end() - 1 - std::ssize(times) / 100;
    std::ranges::nth_element(times, first);
    const double start = *first;
    std::ranges::nth_element(times, last);
    return *last > start ? std::optional(3600 * static_cast<double>(last - first) / (*last - start))
                         : std::nullopt;
}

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
        const double written = starts.numbers[row];
        if (std::isfinite(written))
            advanceClock(written);
        const double start = std::isfinite(written) ? m_direction * written : m_clock;
        const std::uint64_t source = mix(m_era, sources[row]);
        const std::uint64_t sourceAndHost = mix(source, hosts[row]);
        Sender& sender = senderAt(source);
        sender.flows += 1;
        sender.hosts += renewContact(sourceAndHost);
        sender.ports += renewContact(mix(~source, ports[row]));
        sender.failures += failed[row] ? 1 : 0;

        const std::array values{sender.flows, std::max(sender.hosts, 1.0), std::max(sender.ports, 1.0),
                                static_cast<double>(keepRhythm(mix(sourceAndHost, ports[row]), start)),
                                100 * sender.failures / sender.flows};
        for (std::size_t index = 0; index < fields.size(); ++index)
            added.columns[index].numbers.push_back(std::round(values.at(index)));
    }
    std::ranges::move(added.columns, std::back_inserter(chunk.columns));
}

void RecentActivity::advanceClock(double start)
{
    // A long flow lies far behind the clock now and then. When every row does, an earlier file has begun, or
    // one wrong time has pushed the clock ahead.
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

/// Returns how many gaps in a row have been about as long as the one before.
int RecentActivity::keepRhythm(std::uint64_t key, double start)
{
    // Without a bound the count would tell the time of day. Times in whole seconds make short gaps look even.
    constexpr int mostEvenGaps = 8;
    constexpr float shortestGap = 2;
    constexpr float tolerance = 0.2F;

    Rhythm& slot = m_rhythms[key % m_rhythms.size()];
    const float gap = slot.key == key ? static_cast<float>(std::abs(start - slot.start)) : 0;
    const bool isEven = gap >= shortestGap && std::abs(gap - slot.gap) <= tolerance * slot.gap;
    slot = {key, start, gap, isEven ? std::min(slot.evenGaps + 1, mostEvenGaps) : 0};
    return slot.evenGaps;
}

} // namespace flowsieve
