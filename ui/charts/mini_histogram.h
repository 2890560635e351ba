// A distribution small enough for a cell of a table.
#pragma once

#include <QPainter>
#include <QPalette>

#include <vector>

namespace flowsieve {

/// The counts in each bin. Leave empty the groups that do not occur; rows that are not split are unlabelled.
struct MiniHistogram
{
    std::vector<qint64> unlabelled;
    std::vector<qint64> benign;
    std::vector<qint64> attack;
};

/// Overlays the groups, each scaled to its own tallest bin. A bin that is not empty is at least a pixel high.
void paintMiniHistogram(QPainter& painter, const QRect& rect, const MiniHistogram& histogram,
                        const QPalette& palette);

} // namespace flowsieve
