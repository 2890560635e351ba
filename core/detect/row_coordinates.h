// Distances between rows with one-hot inputs, without writing out the zeros: each category is one axis, on
// which any two levels are as far apart as their one-hot vectors.
#pragma once

#include "core/features/feature_rows.h"
#include "core/numeric/neighbour_tree.h"

namespace flowsieve {

/// For each row, its numbers and then one coordinate for each category.
Matrix coordinatesOf(const FeatureRows& rows);

/// A tree over such coordinates, whose distances are those of the dense rows.
NeighbourTree treeOfCoordinates(Matrix coordinates, std::size_t categories);

} // namespace flowsieve
