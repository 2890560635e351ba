// How many flows there were, and how many were flagged, as time went by. Without times, row by row.
#pragma once

#include "core/table/table.h"

namespace flowsieve {

/// Some bins of a timeline, both ends included.
struct Period
{
    int first = 0;
    int last = 0;

    bool operator==(const Period&) const = default;
};

struct Timeline
{
    /// The bins depend on the table alone. A few wild times do not stretch them, but count in an outer one.
    static Timeline of(const Table& flows, std::span<const Row> all, std::span<const Row> flagged);

    int binCount() const { return static_cast<int>(all.size()); }

    /// Where a bin begins: in seconds since 1970, or in rows.
    double edge(int bin) const { return start + bin * step; }

    /// The shortest round length, such as a quarter of an hour or 5,000 rows, that is at least `length`.
    double roundLength(double length) const;

    /// The text of a filter for a period's flows. Empty if the period is the whole timeline.
    QString filterFor(Period period, const Table& flows) const;

    bool hasTimes = false;
    double start = 0;
    double step = 1;
    std::vector<qint64> all;
    std::vector<qint64> flagged;
};

} // namespace flowsieve
