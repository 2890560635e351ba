// The sources, targets and services that most of some flows have.
#pragma once

#include "core/table/table.h"

namespace flowsieve {

enum class TalkerKind { Source, Target, Service };

struct Talker
{
    QString name;
    qint64 flows = 0;
    QString filter; ///< For its flows.
};

/// At most `limit`, the busiest first. None if the table has no such column.
std::vector<Talker> topTalkers(const Table& flows, std::span<const Row> rows, TalkerKind kind,
                               std::size_t limit);

} // namespace flowsieve
