// Reads flow logs into tables, a chunk at a time, in memory that does not grow with the input.
#pragma once

#include "core/base/task.h"
#include "core/ingest/import_summary.h"

#include <functional>

namespace flowsieve {

/// The files that make up one data set, and how to read them.
struct Source
{
    QStringList paths; ///< "-" is standard input.

    /// Columns that must get these roles whatever the file suggests: those of a model or a training set.
    std::vector<Field> knownFields;

    int threads = 0; ///< 0: every core.
};

/// Hands each chunk to `consume`, in order and on the calling thread. All chunks have the same fields.
/// Throws Error for input that holds no readable row.
ImportSummary readChunks(const Source& source, Task& task, const std::function<void(Table&&)>& consume);

struct Import
{
    Table table;
    ImportSummary summary;
};

/// All chunks as one table.
Import readTable(const Source& source, Task& task);

} // namespace flowsieve
