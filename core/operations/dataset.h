// A data set as operations pass it around: in memory, in the workspace, or both.
#pragma once

#include "core/ingest/log_reader.h"
#include "core/operations/optional_workspace.h"
#include "core/simulate/office.h"
#include "core/workspace/datasets.h"

#include <QDateTime>

namespace flowsieve {

struct Dataset
{
    QString name;
    ImportSummary summary;
    std::shared_ptr<const Table> table; ///< Null while it is only in the workspace.
    std::optional<DatasetId> id;        ///< Nothing while it is only in memory.
    double readSeconds = 0;
    QDateTime readAt;   ///< When the reading of its files began, if it came from any.
    QStringList inputs; ///< The inputsOf() that source.

    static Dataset read(const Source& source, Task& task);
    static Dataset of(Import import);

    /// Simulated office traffic. Its capture stays in the user's data folder, so that flows lead to packets.
    static Dataset sample(Task& task);

    // Each does nothing if the data set is there already.
    void loadFrom(OptionalWorkspace& workspace, Task task);
    DatasetId keepIn(OptionalWorkspace& workspace, Task task);
};

/// Makes a data set of the chunks that stream through an operation.
class GatheredRows
{
public:
    /// Before the reading begins.
    explicit GatheredRows(Source source);

    void add(Table chunk);
    bool isEmpty() const { return m_table.rowCount() == 0; }
    Dataset finish(ImportSummary summary) &&;

private:
    Source m_source;
    QDateTime m_start = QDateTime::currentDateTimeUtc();
    Table m_table;
};

/// All that reading a source may open, label files beside captures included: what no output may replace.
QStringList inputsOf(const Source& source);

/// Where the user's own dialect files go.
QString dialectFolder();

/// Reads a source to see what it holds. The rows themselves are kept only if there is a workspace.
ImportSummary inspect(const Source& source, const Context& context, Task& task);

} // namespace flowsieve
