#include "ui/charts/line_reduction.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace flowsieve {

std::vector<int> reduceLine(std::span<const QPointF> points, const Scale& x, const Scale& y)
{
    std::vector<int> placed;
    for (int index = 0; index < std::ssize(points); ++index) {
        if (std::isfinite(x.toUnit(points[index].x())) && std::isfinite(y.toUnit(points[index].y())))
            placed.push_back(index);
    }
    if (placed.size() <= mostPointsDrawn)
        return placed;

    constexpr double columns =
        mostPointsDrawn / 4.0 - 3; // One more holds the high end, and one lies on each side.
    const auto columnOf = [&](int index) {
        return std::clamp(std::floor(x.toUnit(points[index].x()) * columns), -1.0, columns + 1);
    };
    const auto heightOf = [&](int index) { return points[index].y(); };
    std::vector<int> kept;
    for (auto first = placed.begin(); first != placed.end();) {
        const double column = columnOf(*first);
        const auto end =
            std::find_if(first, placed.end(), [&](int index) { return columnOf(index) != column; });
        const auto [lowest, highest] = std::ranges::minmax_element(first, end, {}, heightOf);
        std::array corners{*first, *lowest, *highest, *(end - 1)};
        std::ranges::sort(corners);
        std::ranges::unique_copy(corners, std::back_inserter(kept));
        first = end;
    }

    // A line that doubles back has no bound on its runs.
    if (kept.size() > mostPointsDrawn) {
        for (std::size_t index = 0; index < mostPointsDrawn; ++index)
            kept[index] = kept[index * (kept.size() - 1) / (mostPointsDrawn - 1)];
        kept.resize(mostPointsDrawn);
    }
    return kept;
}

} // namespace flowsieve
