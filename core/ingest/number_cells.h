// Numbers as logs and spreadsheets write them: decimal commas, grouped digits, hexadecimal, "52.5 M".
#pragma once

#include "core/ingest/cell_text.h"

#include <optional>
#include <span>

namespace flowsieve {

enum class DecimalMark { Point, Comma };
inline constexpr EnumNames<DecimalMark, 2> decimalMarkNames{{"point", "comma"}};

/// What a point and a comma do in a file's numbers that could be read two ways, such as 1.234 and 1,234.
struct NumberStyle
{
    enum Use { Decimal, Grouping, Unclear };
    Use point = Decimal;
    Use comma = Unclear;

    static NumberStyle with(DecimalMark mark);

    /// The style that those of `cells` show which can be read in one way only.
    static NumberStyle shownBy(std::span<const std::string_view> cells);
};

/// A cell as a number or a time. The value is NaN unless the state is Read.
struct Reading
{
    enum State { Read, Empty, Unreadable, Ambiguous };
    State state = Unreadable;
    double value = qQNaN();
};

Reading readNumber(std::string_view cell, NumberStyle style);

/// The level that a category's cell stands for: unpadded, in one letter case, and numbers to three decimals.
std::string levelOf(std::string_view cell, NumberStyle style, LetterCase letterCase = LetterCase::Lower);

} // namespace flowsieve
