// Reads flow logs and captures into tables, a chunk at a time, in memory that does not grow with the input.
#pragma once

#include "core/base/task.h"
#include "core/ingest/import_summary.h"
#include "core/ingest/source.h"

#include <functional>

namespace flowsieve {

/// Hands each chunk to `consume`, in order and on the calling thread. All chunks have the same fields.
/// Throws Error for logs that hold no readable row. Captures without any give one empty chunk.
ImportSummary readChunks(const Source& source, Task& task, const std::function<void(Table&&)>& consume);

struct Import
{
    Table table;
    ImportSummary summary;
};

/// All chunks as one table, or the rows that the source's cut draws from them, in file order.
/// Throws Error if there are none. `extend` may add columns to each chunk first.
Import readTable(const Source& source, Task& task, const std::function<void(Table&)>& extend = [](Table&) {});

struct LabelValue
{
    QString text;
    Label label = Label::Unknown; ///< How it is understood.
    qint64 rows = 0;
};

/// What an import dialog shows. It is made from the start of the input, about 100,000 rows at most.
struct Preview
{
    Table firstRows;
    ImportSummary summary;               ///< Of the rows that were looked at.
    bool complete = false;               ///< Whether those were all.
    std::vector<LabelValue> labelValues; ///< Most frequent first.
    QStringList header;                  ///< What to remember choices for.
    ImportChoices choices;               ///< The source's, over any that were remembered.
};

Preview preview(const Source& source, Task& task, std::size_t rowsShown = 100);

} // namespace flowsieve
