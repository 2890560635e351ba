// Tells which rows are the same to a detector, within a table or between two.
#pragma once

#include "core/table/table.h"

namespace flowsieve {

/// One hash per row, of its cells in these columns. A column that the table lacks is left out.
std::vector<std::uint64_t> rowHashes(const Table& table, std::span<const Field> fields);

/// The number and category columns.
std::vector<Field> featureFields(const Table& table);

} // namespace flowsieve
