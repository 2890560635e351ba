// Filters that are written for the analyst, from what was pointed at.
#pragma once

#include "core/filter/filter.h"

namespace flowsieve {

/// The flows that have this flow's cell in a column. Uses short names such as "src", which hold in any
/// format.
QString filterForCell(const Column& column, Row row);

/// The flows that agree with this one in every column that has one of these meanings.
QString filterForLike(const Table& flows, Row row, std::span<const Meaning> meanings);

/// Both filters, either of which may be empty.
QString narrowedFilter(const QString& filter, const QString& condition);

} // namespace flowsieve
