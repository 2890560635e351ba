// A column of UTF-8 text, held as one small code per row and each distinct text (a level) once.
#pragma once

#include "core/table/packed_cells.h"
#include "core/table/text_levels.h"

namespace flowsieve {

class TextCells
{
public:
    using Code = TextLevels::Code;

    std::size_t size() const { return m_codes.size(); }
    std::string_view operator[](std::size_t row) const { return m_levels[m_codes[row]]; }

    const PackedCells<Code>& codes() const { return m_codes; }
    const TextLevels& levels() const { return m_levels; }

    /// The code of `text`, which becomes a level if it is not one yet.
    Code intern(std::string_view text) { return m_levels.intern(text); }

    void pushCode(Code code) { m_codes.push_back(code); }
    void push(std::string_view text) { pushCode(intern(text)); }
    void append(const TextCells& other);

    /// These rows, with only the levels that they use.
    TextCells select(std::span<const std::uint32_t> rows) const;

private:
    PackedCells<Code> m_codes;
    TextLevels m_levels;
};

} // namespace flowsieve
