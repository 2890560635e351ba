// Picks the points of a long series that are enough to draw it.
#pragma once

#include "ui/charts/scale.h"

#include <QPointF>

#include <span>

namespace flowsieve {

constexpr std::size_t mostPointsDrawn = 800;

/// Indices into `points`, rising, at most mostPointsDrawn. Points that have no place on the scales are left
/// out. Of each run that falls in one narrow column it keeps the first, lowest, highest and last, so spikes
/// stay (the M4 aggregation).
std::vector<int> reduceLine(std::span<const QPointF> points, const Scale& x, const Scale& y);

} // namespace flowsieve
