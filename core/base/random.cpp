#include "core/base/random.h"

#include <algorithm>
#include <numeric>

namespace flowsieve {

std::uint64_t stableHash(std::string_view text)
{
    return std::accumulate(text.begin(), text.end(), std::uint64_t{text.size()}, mix);
}

std::vector<std::uint32_t> indices(std::size_t count)
{
    std::vector<std::uint32_t> all(count);
    std::iota(all.begin(), all.end(), 0U);
    return all;
}

std::vector<std::uint32_t> sampleOf(std::span<const std::uint32_t> items, std::size_t limit, Random& random)
{
    if (items.size() <= limit)
        return {items.begin(), items.end()};
    std::vector<std::uint32_t> sample(limit);
    std::sample(items.begin(), items.end(), sample.begin(), limit, random);
    return sample;
}

} // namespace flowsieve
