// What a table's cells tell about its fields, beyond their roles.
#pragma once

#include "core/filter/filter.h"

namespace flowsieve {

/// Makes a number of each category that holds nothing else, so that Filter::check() refuses a word for it,
/// which could match no row. `fields` begins with the table's columns.
std::vector<FilterField> asHeldIn(const Table& table, std::vector<FilterField> fields);

/// Filter::matches() after such a check.
std::vector<char> checkedMatches(const Filter& filter, const Table& table);

} // namespace flowsieve
