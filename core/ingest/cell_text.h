// The text of one cell: its padding, the ways to say "nothing here", and its one canonical spelling.
#pragma once

#include "core/base/enum_names.h"
#include "core/table/text_levels.h"

#include <string>
#include <string_view>

namespace flowsieve {

constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

/// Without blanks, no-break spaces and byte-order marks at either end.
std::string_view unpadded(std::string_view text);

bool isAscii(std::string_view text);
/// With a blank for everything that a terminal would obey.
QString printable(std::string_view text);

/// Whether two texts differ at most in the case of ASCII letters.
bool sameWord(std::string_view a, std::string_view b);

/// Whether unpadded text is empty, or a word for that such as "-", "NaN" or "null".
bool isMissing(std::string_view text);

/// Without the apostrophe that keeps a spreadsheet from running a cell as a formula.
std::string_view unguarded(std::string_view text);

/// With U+FFFD for every byte that is not UTF-8.
std::string validUtf8(std::string_view text);

/// The letter case that a category's levels are given, so that no file or chunk depends on another.
enum class LetterCase { Lower, Upper, Kept };
inline constexpr EnumNames<LetterCase, 3> letterCaseNames{{"lower", "upper", "kept"}};

/// Letters and digits alone, in lower case: equal for "Flow Byts/s" and "flow_byts_s".
QString nameKey(QStringView name);

} // namespace flowsieve
