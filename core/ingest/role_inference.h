// The role of a column that no dialect knows, from its name and its first cells.
#pragma once

#include "core/ingest/cell_splitter.h"
#include "core/ingest/dialect.h"

namespace flowsieve {

struct ColumnEvidence
{
    QString name;
    const Cells& cells;      ///< None is missing.
    bool unnamed = false;    ///< The header has a gap here, as above a row index.
    bool nominal = false;    ///< The file declares it a category.
    bool isLast = false;     ///< Where a table without a header has its label.
    bool isLabelled = false; ///< Some column of the table is named like a label.
};

/// Every column that looks like a label gets that role. Choosing among them is left to the caller.
Field inferField(const ColumnEvidence& column, const Dialect& commonNames);

/// Whether at least nine in ten cells are numbers, whatever their decimal mark.
bool holdsNumbers(const Cells& cells);

} // namespace flowsieve
