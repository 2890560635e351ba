// What a spreadsheet makes of text from traffic.
#pragma once

#include <string_view>

namespace flowsieve {

/// Whether a cell needs a leading apostrophe to stay text. A number does not.
bool looksLikeFormula(std::string_view text);

} // namespace flowsieve
