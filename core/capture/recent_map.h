// Maps whose keys come from traffic: they cannot be made to collide on purpose, nor to outgrow memory.
#pragma once

#include <QHashFunctions>

#include <algorithm>
#include <cstring>
#include <unordered_map>
#include <utility>

namespace flowsieve::capture {

/// Hashes the bytes of a key, with a seed that differs from run to run.
struct KeyHash
{
    std::uint64_t seed = QHashSeed::globalSeed();

    template <typename Key>
        requires std::has_unique_object_representations_v<Key>
    std::size_t operator()(const Key& key) const
    {
        constexpr std::size_t width = std::min(sizeof(Key), sizeof(std::uint64_t));
        std::uint64_t hash = seed;
        for (std::size_t offset = 0; offset < sizeof(Key); offset += width) {
            std::uint64_t word = 0;
            std::memcpy(&word, reinterpret_cast<const char*>(&key) + std::min(offset, sizeof(Key) - width),
                        width);
            hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
            hash ^= hash >> 32U;
        }
        return hash;
    }
};

/// Keeps at least the `capacity` keys that were used last, and at most twice as many.
template <typename Key, typename Value>
class RecentMap
{
public:
    static constexpr std::size_t capacity = 250'000;

    /// Null if the key is not there.
    const Value* find(const Key& key) const
    {
        for (const Map* map : {&m_newer, &m_older}) {
            if (const auto found = map->find(key); found != map->end())
                return &found->second;
        }
        return nullptr;
    }

    /// Adds the key if it is not there. The reference lasts until the next call.
    Value& operator[](const Key& key)
    {
        if (m_newer.size() >= capacity)
            m_older = std::exchange(m_newer, {});
        const auto [entry, isNew] = m_newer.try_emplace(key);
        if (const auto older = isNew ? m_older.find(key) : m_older.end(); older != m_older.end())
            entry->second = older->second;
        return entry->second;
    }

private:
    using Map = std::unordered_map<Key, Value, KeyHash>;
    Map m_newer;
    Map m_older;
};

} // namespace flowsieve::capture
