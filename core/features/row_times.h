// When a table's rows happened.
#pragma once

#include "core/table/table.h"

namespace flowsieve {

/// The field that says when rows start, or else the first time. Nothing if no field is a time.
std::optional<std::size_t> clockAmong(std::span<const Field> fields);

/// The column of that field, or null.
const Column* timeColumnOf(const Table& table);

/// How fast the rows that are not labelled as attacks arrive. Nothing without a spread of times.
std::optional<double> normalRowsPerHour(const Table& table);

} // namespace flowsieve
