// Distinct texts, numbered as they first come. They lie end to end, because a column of identifiers has as
// many as it has rows.
#pragma once

#include "core/table/cell_iterator.h"

#include <QString>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace flowsieve {

/// A cell or level, which is UTF-8.
inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), std::ssize(text));
}

class TextLevels
{
public:
    using Code = std::uint32_t;
    using value_type = std::string_view;

    std::size_t size() const { return m_ends.size(); }
    bool empty() const { return m_ends.empty(); }

    /// The view lasts until a level is added.
    std::string_view operator[](std::size_t code) const
    {
        const std::size_t start = code > 0 ? m_ends[code - 1] : 0;
        return {m_text.data() + start, m_ends[code] - start};
    }
    CellIterator<TextLevels> begin() const { return {*this, 0}; }
    CellIterator<TextLevels> end() const { return {*this, size()}; }

    /// The code of `text`, which becomes a level if it is not one yet.
    Code intern(std::string_view text);

    /// The same for each of the other's levels, and quicker.
    std::vector<Code> intern(const TextLevels& other);

private:
    /// Of a hash table with linear probing.
    struct Slot
    {
        static constexpr Code unused = ~Code{0};

        std::uint32_t hash = 0;
        Code code = unused;
    };

    Code intern(std::string_view text, std::uint32_t hash);
    void growSlots();

    std::string m_text;
    std::vector<std::size_t> m_ends;
    std::vector<Slot> m_slots; ///< Their number is a power of two.
};

} // namespace flowsieve
