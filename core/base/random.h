// Seeded randomness and hashing: the same seed gives the same result.
#pragma once

#include <cstdint>
#include <random>
#include <span>
#include <string_view>
#include <vector>

namespace flowsieve {

using Random = std::mt19937_64;

/// Folds `value` into `state`, with the finaliser of SplitMix64.
constexpr std::uint64_t mix(std::uint64_t state, std::uint64_t value)
{
    std::uint64_t z = (state ^ value) + 0x9e3779b97f4a7c15U + (state << 6U);
    z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9U;
    z = (z ^ (z >> 27U)) * 0x94d049bb133111ebU;
    return z ^ (z >> 31U);
}

/// Unlike std::hash and qHash, the same in every build.
std::uint64_t stableHash(std::string_view text);

/// 0, 1, ... count - 1.
std::vector<std::uint32_t> indices(std::size_t count);

/// At most `limit` of `items`, drawn without replacement and in their order.
std::vector<std::uint32_t> sampleOf(std::span<const std::uint32_t> items, std::size_t limit, Random& random);

} // namespace flowsieve
