// Groups flagged flows so that a scan, a flood or a beacon is one thing to look at. Labels play no part.
#pragma once

#include "core/base/task.h"
#include "core/table/table.h"

namespace flowsieve {

/// In seconds since 1970, UTC.
struct TimeSpan
{
    double first = 0;
    double last = 0;

    bool operator==(const TimeSpan&) const = default;
};

struct Incident
{
    QString title; ///< Such as "10.0.0.5 → 1,000 ports on 10.0.0.9". Plain text, with values from traffic.
    Rows rows;     ///< Ascending.
    Row strangest = 0;
    float peakScore = 0;
    double priority = 0; ///< Grows with strangeness and size.
    std::optional<TimeSpan> span;

    /// Those of source, target, protocol and target port in which all its flows agree.
    std::vector<Meaning> shared;
};

/// Each of `rows` ends up in exactly one incident; the highest priority comes first.
/// `scores` has one entry for each row of the table, and `threshold` is the score above which they are
/// flagged.
std::vector<Incident> groupIncidents(const Table& flows, std::span<const Row> rows,
                                     std::span<const float> scores, float threshold, const Task& task);

/// Whether groupIncidents() may look at such a column.
bool mattersToIncidents(const Field& field);

} // namespace flowsieve
