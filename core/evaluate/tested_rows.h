// The rows that an evaluation has scored, and what is known of them. Scores are arrays in the same order.
#pragma once

#include "core/table/table.h"

namespace flowsieve {

struct TestedRows
{
    Rows rows; ///< Of the tested table, ascending.
    std::vector<std::uint8_t> folds;
    std::vector<Label> labels;
    TextCells classes;
    std::size_t foldCount = 1;

    std::size_t size() const { return rows.size(); }
};

} // namespace flowsieve
