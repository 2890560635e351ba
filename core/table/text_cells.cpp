#include "core/table/text_cells.h"

#include <algorithm>
#include <array>
#include <optional>

namespace flowsieve {

void TextCells::append(const TextCells& other)
{
    const std::vector<Code> ourCodes = m_levels.intern(other.m_levels);
    std::vector<Code> added(other.size());
    std::ranges::transform(other.m_codes, added.begin(), [&](Code code) { return ourCodes[code]; });
    m_codes.append(std::move(added));
}

TextCells TextCells::select(std::span<const std::uint32_t> rows) const
{
    TextCells selected;
    std::array<std::optional<Code>, 256> ofFirstLevels; // spares looking most texts up
    for (const std::uint32_t row : rows) {
        const Code code = m_codes[row];
        std::optional<Code> once;
        std::optional<Code>& known = code < ofFirstLevels.size() ? ofFirstLevels[code] : once;
        if (!known)
            known = selected.intern(m_levels[code]);
        selected.pushCode(*known);
    }
    return selected;
}

} // namespace flowsieve
