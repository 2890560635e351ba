// The values that a filter can spell. Most stand for an interval: a date for its day, a network for its
// hosts.
#pragma once

#include "core/filter/cell_set.h"

namespace flowsieve::filtering {

/// Decimal, or hexadecimal after "0x".
std::optional<Interval<double>> numberLiteral(const QString& text);

/// ISO 8601, to the day, minute, second or a fraction of it.
std::optional<Interval<double>> timeLiteral(const QString& text);

/// An address, or a network such as 10.0.0.0/8.
std::optional<Interval<Address>> addressLiteral(const QString& text);

/// A MAC address in its three usual spellings; none if `text` is not one.
std::vector<std::string> macSpellings(const QString& text);

} // namespace flowsieve::filtering
