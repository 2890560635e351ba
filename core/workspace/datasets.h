// The data sets of a workspace: one wide table each, with a catalogue of its columns and files.
#pragma once

#include "core/ingest/import_summary.h"
#include "core/workspace/workspace.h"

namespace flowsieve {

struct DatasetInfo
{
    DatasetId id{};
    QString name;
    ImportSummary summary;
};

/// Rows that the workspace already has, from the same files and read the same way, are not stored twice.
DatasetInfo addDataset(Workspace& workspace, const QString& name, const Table& table,
                       const ImportSummary& summary, Task& task);

void updateSummary(Workspace& workspace, const DatasetInfo& dataset);

/// Oldest first.
std::vector<DatasetInfo> listDatasets(Workspace& workspace);

/// The files that any data set was read from, which no output may replace.
QStringList inputsOf(Workspace& workspace);

struct Catalogue
{
    std::vector<Field> fields;
    QStringList sqlNames; ///< Of the fields, quoted.
    QStringList files;    ///< A row's `_file` is an index into these.
};

Catalogue catalogueOf(Workspace& workspace, DatasetId dataset);

Table loadTable(Workspace& workspace, DatasetId dataset, Task& task);

using FieldChoice = std::function<bool(const Field&)>;

/// These rows, in this order, with all columns or with those that are `wanted`.
Table fetchRows(Workspace& workspace, DatasetId dataset, std::span<const Row> rows,
                const FieldChoice& wanted = {});

} // namespace flowsieve
