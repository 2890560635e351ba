// Gives a filter's names and values their meaning, for one list of fields.
#pragma once

#include "core/filter/cell_set.h"
#include "core/filter/syntax.h"

namespace flowsieve::filtering {

/// Whether the cell of one field is in a set.
struct CellTest
{
    std::size_t field = 0;
    CellSet cells;
};

using Predicate = Tree<CellTest>;

/// Throws a FilterError for a name that is no field's, or a value that its field cannot hold.
Predicate predicateOf(const Syntax& syntax, std::span<const FilterField> fields);

/// The fields that a name stands for: none, one, or the two sides of a flow.
std::vector<std::size_t> fieldsNamed(const Token& name, std::span<const FilterField> fields);

} // namespace flowsieve::filtering
