// Filters that are written for the analyst, from what was pointed at.
#pragma once

#include "core/filter/filter.h"

namespace flowsieve {

/// The flows that have this flow's cell in a column. Uses short names such as "src", which hold in any
/// format.
QString filterForCell(const Column& column, Row row);

/// The flows that agree with this one in every column that has one of these meanings.
QString filterForLike(const Table& flows, Row row, std::span<const Meaning> meanings);

/// Names these rows, which ascend, by file and line. If that would take more than a filter may hold, it takes
/// in the rows between the closest of them too.
QString filterForRows(const Table& flows, std::span<const Row> rows);

/// Both filters, either of which may be empty.
QString narrowedFilter(const QString& filter, const QString& condition);

} // namespace flowsieve
