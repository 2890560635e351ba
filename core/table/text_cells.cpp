#include "core/table/text_cells.h"

namespace flowsieve {

TextCells::Code TextCells::intern(std::string_view text)
{
    if (const auto known = m_codeOfLevel.find(text); known != m_codeOfLevel.end())
        return known->second;
    const auto code = static_cast<Code>(m_levels.size());
    m_levels.emplace_back(text);
    m_codeOfLevel.emplace(text, code);
    return code;
}

void TextCells::append(const TextCells& other)
{
    std::vector<Code> ourCodes;
    ourCodes.reserve(other.m_levels.size());
    for (const std::string& level : other.m_levels)
        ourCodes.push_back(intern(level));
    for (const Code code : other.m_codes)
        pushCode(ourCodes[code]);
}

TextCells TextCells::select(std::span<const std::uint32_t> rows) const
{
    TextCells selected;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (index > 0 && m_codes[rows[index]] == m_codes[rows[index - 1]]) // spares looking the text up
            selected.pushCode(selected.m_codes.back());
        else
            selected.push((*this)[rows[index]]);
    }
    return selected;
}

} // namespace flowsieve
