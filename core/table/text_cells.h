// A column of UTF-8 text, held as one small code per row and each distinct text (a level) once.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace flowsieve {

class TextCells
{
public:
    using Code = std::uint32_t;

    std::size_t size() const { return m_codes.size(); }
    std::string_view operator[](std::size_t row) const { return m_levels[m_codes[row]]; }

    std::span<const Code> codes() const { return m_codes; }
    std::span<const std::string> levels() const { return m_levels; }

    /// The code of `text`, which becomes a level if it is not one yet.
    Code intern(std::string_view text);

    void pushCode(Code code) { m_codes.push_back(code); }
    void push(std::string_view text) { pushCode(intern(text)); }
    void append(const TextCells& other);

    /// These rows, with only the levels that they use.
    TextCells select(std::span<const std::uint32_t> rows) const;

private:
    struct Hash : std::hash<std::string_view>
    {
        using is_transparent = void;
    };

    std::vector<Code> m_codes;
    std::vector<std::string> m_levels;
    std::unordered_map<std::string, Code, Hash, std::equal_to<>> m_codeOfLevel;
};

} // namespace flowsieve
