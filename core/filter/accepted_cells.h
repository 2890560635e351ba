// What a comparison means for a field of each kind.
#pragma once

#include "core/filter/cell_set.h"
#include "core/filter/syntax.h"

namespace flowsieve::filtering {

/// Throws a FilterError if the comparison makes no sense for the field.
CellSet acceptedCells(const Comparison& comparison, const FilterField& field);

} // namespace flowsieve::filtering
