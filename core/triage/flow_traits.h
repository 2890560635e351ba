// Who talked to whom, on which service and when: a table's columns by their meaning, whatever the format.
#pragma once

#include "core/table/table.h"

namespace flowsieve {

/// A number that is the same for equal cells of a column, and 0 if there is no column.
std::uint64_t cellCode(const Column* column, Row row);

/// Such as "tcp" for the cells "TCP" and "6".
QString protocolNameOf(const QString& cell);

/// Views the table. A column that it lacks is null.
struct FlowTraits
{
    explicit FlowTraits(const Table& flows);

    const Column* source;
    const Column* target;
    const Column* protocol;
    const Column* port;
    const Column* bytes;
    const Column* clock;
    std::vector<const Column*> categories; ///< But for the columns above.

    bool hasAddresses() const { return source || target; }

    /// NaN where it is not known.
    double time(Row row) const { return clock ? clock->numbers[row] : qQNaN(); }

    /// The same for flows that agree in all categories, such as TCP flags and application.
    std::uint64_t behaviour(Row row) const;

    /// Whether the source has a private or link-local address.
    bool isFromInside(Row row) const;

    /// How many digits the number of bytes has; 0 where it is not known.
    int sizeDigits(Row row) const;

    /// Such as "tcp", also where the file says 6. Empty where it is not known.
    QString protocolName(Row row) const;

    /// Such as "tcp/443", or as much of it as is known.
    QString service(Row row) const;
};

} // namespace flowsieve
