#include "core/detect/row_coordinates.h"

#include <algorithm>
#include <cmath>

namespace flowsieve {

namespace {

/// The squared distance between two one-hot vectors. Levels are placed this far apart too, so that every
/// difference reaches the cap.
constexpr float levelGap = 2;

} // namespace

Matrix coordinatesOf(const FeatureRows& rows)
{
    Matrix coordinates(rows.rows(), rows.numbers.columns() + rows.categories);
    for (std::size_t row = 0; row < rows.rows(); ++row) {
        const auto afterNumbers = std::ranges::copy(rows.numbers.row(row), coordinates.row(row).begin()).out;
        std::ranges::transform(rows.hotOf(row), afterNumbers,
                               [](std::uint32_t input) { return levelGap * static_cast<float>(input); });
    }
    return coordinates;
}

NeighbourTree treeOfCoordinates(Matrix coordinates, std::size_t categories)
{
    std::vector<float> caps(coordinates.columns() - categories, HUGE_VALF);
    caps.resize(coordinates.columns(), levelGap);
    return {std::move(coordinates), std::move(caps)};
}

} // namespace flowsieve
