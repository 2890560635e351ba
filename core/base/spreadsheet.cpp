#include "core/base/spreadsheet.h"

#include "core/base/number_text.h"

namespace flowsieve {

bool looksLikeFormula(std::string_view text)
{
    const std::size_t start = text.find_first_not_of(" \t\r\n");
    if (start == std::string_view::npos || text == "-") // many logs write "-" for an empty cell
        return false;
    return std::string_view("=+-@").find(text[start]) != std::string_view::npos && !parseNumber(text);
}

} // namespace flowsieve
