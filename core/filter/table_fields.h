// What a table's cells tell about its fields, beyond their roles.
#pragma once

#include "core/filter/filter.h"

namespace flowsieve {

/// Which columns of a table hold nothing but numbers, gathered chunk by chunk.
class HeldCells
{
public:
    void add(const Table& chunk);

    /// Makes a number of each such category, so that Filter::check() refuses a word for it, which could match
    /// no row. `fields` begins with the table's columns.
    std::vector<FilterField> narrow(std::vector<FilterField> fields) const;

private:
    enum class Kind { Nothing, Numbers, Text };

    std::vector<Kind> m_columns;
};

/// HeldCells::narrow() for a whole table.
std::vector<FilterField> asHeldIn(const Table& table, std::vector<FilterField> fields);

/// Filter::matches() after such a check.
std::vector<char> checkedMatches(const Filter& filter, const Table& table);

} // namespace flowsieve
