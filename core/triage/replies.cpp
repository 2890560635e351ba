#include "core/triage/replies.h"

#include "core/base/random.h"
#include "core/triage/flow_traits.h"

#include <algorithm>
#include <cmath>

namespace flowsieve {

namespace {

/// The sources or the targets of a table, in terms that hold for both.
class Ends
{
public:
    Ends(const Column& addresses, const Column* ports)
        : m_addresses(addresses)
        , m_ports(ports && ports->field.storage() == Storage::Numbers ? ports : nullptr)
    {
        for (const std::string_view level : addresses.text.levels())
            m_hashes.push_back(stableHash(level));
    }

    double port(Row row) const { return m_ports ? m_ports->numbers[row] : qQNaN(); }
    std::uint64_t hash(Row row) const
    {
        return mix(m_hashes[m_addresses.text.codes()[row]], cellCode(m_ports, row));
    }

private:
    const Column& m_addresses;
    const Column* m_ports;
    std::vector<std::uint64_t> m_hashes;
};

struct Utterance
{
    std::uint64_t conversation;
    double time;
    Row row;
    bool side;
};

/// `said` is one conversation, in the order of time.
void pairUp(std::span<const Utterance> said, bool askingSide, Exchanges& exchanges)
{
    constexpr double longestWait = 60;
    auto request = std::ranges::find(said, askingSide, &Utterance::side);
    for (auto next = said.begin(); next != said.end(); ++next) {
        if (next->side == askingSide)
            request = next;
        if (next != request && request != said.end() && std::abs(next->time - request->time) <= longestWait)
            exchanges.replies[request->row].push_back(next->row);
        else
            exchanges.requests.push_back(next->row);
    }
}

} // namespace

Exchanges exchangesAmong(const Table& flows, std::span<const Row> rows)
{
    const FlowTraits traits(flows);
    const auto isText = [](const Column* column) {
        return column && column->field.storage() == Storage::Text;
    };
    if (!traits.clock || !isText(traits.source) || !isText(traits.target))
        return {{rows.begin(), rows.end()}};

    const Ends sources(*traits.source, flows.find(Meaning::SourcePort));
    const Ends targets(*traits.target, traits.port);
    Exchanges exchanges;
    std::vector<Utterance> all;
    all.reserve(rows.size());
    for (const Row row : rows) {
        const std::uint64_t from = sources.hash(row);
        const std::uint64_t to = targets.hash(row);
        if (std::isfinite(traits.time(row)))
            all.push_back({mix(from + to, cellCode(traits.protocol, row)), traits.time(row), row, from < to});
        else
            exchanges.requests.push_back(row);
    }
    std::ranges::sort(all, {},
                      [](const Utterance& one) { return std::tuple(one.conversation, one.time, one.row); });
    for (auto first = all.begin(); first != all.end();) {
        const auto last = std::find_if(
            first, all.end(), [&](const Utterance& one) { return one.conversation != first->conversation; });
        const bool beginsWithReply = sources.port(first->row) < targets.port(first->row);
        pairUp({first, last}, first->side != beginsWithReply, exchanges);
        first = last;
    }
    return exchanges;
}

} // namespace flowsieve
