// Times in their many spellings, as seconds since 1970. A time that names no zone is UTC.
#pragma once

#include "core/ingest/number_cells.h"

namespace flowsieve {

enum class DateOrder { DayFirst, MonthFirst };
inline constexpr EnumNames<DateOrder, 2> dateOrderNames{{"day-first", "month-first"}};

/// A date with or without a time of day. `order` settles dates such as 03/04/2018.
Reading readDate(std::string_view cell, std::optional<DateOrder> order);

/// A date, or a number of seconds, milliseconds, microseconds or nanoseconds, told apart by its size.
Reading readTime(std::string_view cell, std::optional<DateOrder> order, NumberStyle style);

/// A number as a spreadsheet's count of days, such as 45123.5321, to the millisecond. Nothing for other
/// cells.
std::optional<double> readDayNumber(std::string_view cell, NumberStyle style);

/// What the small numbers of a time column count: seconds from some start, or a spreadsheet's days.
enum class TimeCount { Unclear, Seconds, Days };

/// Days, if nine in ten of them are dates from 2000 to 2039, within five years. Unclear if there are none.
TimeCount timeCountShownBy(std::span<const std::string_view> cells, NumberStyle style);

/// The order that most of those `cells` have which can be read in one order only.
std::optional<DateOrder> dateOrderShownBy(std::span<const std::string_view> cells);

} // namespace flowsieve
