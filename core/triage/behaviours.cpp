#include "core/triage/behaviours.h"

#include <algorithm>
#include <unordered_map>

namespace flowsieve {

namespace {

std::ptrdiff_t categoriesInCommon(Row a, Row b, const FlowTraits& traits)
{
    return std::ranges::count_if(traits.categories, [&](const Column* category) {
        return cellCode(category, a) == cellCode(category, b);
    });
}

} // namespace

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

    const auto firstRare = std::find_if(parts.begin() + 1, parts.end(),
                                        [&](const Rows& part) { return part.size() < fewestFlows; });
    for (const Rows& rare : std::span(firstRare, parts.end())) {
        Rows& likest = *std::ranges::max_element(parts.begin(), firstRare, {}, [&](const Rows& part) {
            return categoriesInCommon(part.front(), rare.front(), traits);
        });
        likest.insert(likest.end(), rare.begin(), rare.end());
    }
    parts.erase(firstRare, parts.end());
    return parts;
}

} // namespace flowsieve
