// How a table's cells are kept in SQLite, so that plain SQL compares and sorts them as one would expect:
// a missing cell is NULL, text that spells a number is that number, and an address is 16 bytes.
#pragma once

#include "core/table/address.h"
#include "core/table/table.h"
#include "core/workspace/sqlite.h"

#include <deque>

namespace flowsieve {

/// The values of one column's cells, worked out once for each level. Views the column.
class SqlCells
{
public:
    explicit SqlCells(const Column& column);

    SqlValue operator[](std::size_t row) const;
    const SqlValue& ofLevel(TextCells::Code level) const { return m_levels[level]; }

private:
    const Column& m_column;
    std::vector<SqlValue> m_levels;
    std::deque<Address> m_addresses; ///< What the levels view.
};

/// The way back.
std::string cellText(const SqlValue& value);
void pushText(TextCells& cells, const SqlValue& value);
void pushCell(Column& column, const SqlValue& value);

/// 0 for benign, 1 for an attack, NULL for unknown.
SqlValue sqlValueOf(Label label);
Label labelFrom(const SqlValue& value);

} // namespace flowsieve
