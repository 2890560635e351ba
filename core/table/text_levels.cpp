#include "core/table/text_levels.h"

#include <QHashFunctions>

#include <algorithm>
#include <utility>

namespace flowsieve {

namespace {

/// The seed is the process's own, so that no traffic can be made to fall on one slot.
std::uint32_t levelHash(std::string_view text)
{
    return static_cast<std::uint32_t>(qHashBits(text.data(), text.size(), QHashSeed::globalSeed()));
}

} // namespace

TextLevels::Code TextLevels::intern(std::string_view text)
{
    return intern(text, levelHash(text));
}

std::vector<TextLevels::Code> TextLevels::intern(const TextLevels& other)
{
    std::vector<std::uint32_t> hashes(other.size());
    std::ranges::transform(other, hashes.begin(), levelHash);
    std::vector<Code> codes(other.size());
    for (std::size_t code = 0; code < codes.size(); ++code) {
        // Among millions of levels, every slot is a wait for memory.
        if (const std::size_t ahead = code + 16; ahead < codes.size() && !m_slots.empty())
            __builtin_prefetch(&m_slots[hashes[ahead] & (m_slots.size() - 1)]);
        codes[code] = intern(other[code], hashes[code]);
    }
    return codes;
}

TextLevels::Code TextLevels::intern(std::string_view text, std::uint32_t hash)
{
    if (4 * size() >= 3 * m_slots.size())
        growSlots();
    for (std::size_t place = hash;; ++place) {
        Slot& slot = m_slots[place & (m_slots.size() - 1)];
        if (slot.code == Slot::unused) {
            m_ends.push_back(m_text.append(text).size());
            slot = {hash, static_cast<Code>(size() - 1)};
            return slot.code;
        }
        if (slot.hash == hash && (*this)[slot.code] == text)
            return slot.code;
    }
}

void TextLevels::growSlots()
{
    const std::size_t count = std::max<std::size_t>(16, 2 * m_slots.size());
    for (const Slot& slot : std::exchange(m_slots, std::vector<Slot>(count))) {
        if (slot.code == Slot::unused)
            continue;
        std::size_t place = slot.hash & (count - 1);
        while (m_slots[place].code != Slot::unused)
            place = (place + 1) & (count - 1);
        m_slots[place] = slot;
    }
}

} // namespace flowsieve
