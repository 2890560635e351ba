#include "core/triage/top_talkers.h"

#include "core/base/random.h"
#include "core/triage/flow_filters.h"
#include "core/triage/flow_traits.h"

#include <QHash>

#include <algorithm>

namespace flowsieve {

std::vector<Talker> topTalkers(const Table& flows, std::span<const Row> rows, TalkerKind kind,
                               std::size_t limit)
{
    const std::vector<Meaning> meanings =
        kind == TalkerKind::Service
            ? std::vector{Meaning::Protocol, Meaning::TargetPort}
            : std::vector{kind == TalkerKind::Source ? Meaning::SourceAddress : Meaning::TargetAddress};
    const Column* first = flows.find(meanings.front());
    const Column* last = flows.find(meanings.back());
    if (!first && !last)
        return {};

    struct Count
    {
        Row example = 0;
        qint64 flows = 0;
    };
    QHash<std::uint64_t, Count> counts;
    for (const Row row : rows) {
        Count& count = counts[mix(mix(0, cellCode(first, row)), cellCode(last, row))];
        count = {row, count.flows + 1};
    }
    std::vector<Count> busiest(std::min<std::size_t>(limit, counts.size()));
    const auto rank = [](const Count& count) { return std::pair(-count.flows, count.example); };
    std::ranges::partial_sort_copy(counts.values(), busiest, {}, rank, rank);

    const FlowTraits traits(flows);
    std::vector<Talker> talkers;
    talkers.reserve(busiest.size());
    for (const auto [row, count] : busiest) {
        talkers.push_back({kind == TalkerKind::Service ? traits.service(row) : first->cell(row), count,
                           filterForLike(flows, row, meanings)});
    }
    return talkers;
}

} // namespace flowsieve
