// What becomes of each of a file's columns, and how its cells are to be read.
#pragma once

#include "core/ingest/log_reader.h"
#include "core/ingest/records.h"

namespace flowsieve {

struct PlannedColumn
{
    Field field;
    std::size_t position = 0; ///< Among the file's cells.
    LetterCase letterCase = LetterCase::Lower;
};

struct Schema
{
    std::vector<PlannedColumn> columns;
    NumberStyle numbers;
    std::optional<DateOrder> dateOrder;
    LabelRules labels;

    std::vector<Field> fields() const;
};

Schema planSchema(const Layout& layout, const Source& source);

} // namespace flowsieve
