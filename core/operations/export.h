// Flows as CSV: the input's columns, then score and flagged (if they were scored), rarity (if the scores are
// calibrated), file and line.
#pragma once

#include "core/base/output_file.h"
#include "core/model/combination.h"
#include "core/operations/optional_workspace.h"
#include "core/workspace/flow_view.h"

namespace flowsieve {

enum class Selection { Flagged, All };

class FlowCsv
{
public:
    /// Throws if `path` cannot be written, or is one of `inputs`.
    FlowCsv(const QString& path, const QStringList& inputs, Selection selection, int threads);

    /// Before the first rows are written. Without a promise there is no such column.
    void addRarity(const std::optional<Promise>& promise) { m_promise = promise; }

    /// `scores` has one entry for each of `rows`, or is null for rows that were never scored.
    void write(const Table& table, std::span<const Row> rows, const std::vector<float>* scores,
               float threshold = 0);

    void commit() { m_file.commit(); }

private:
    void writeHeader(const Table& table, bool scored);

    OutputFile m_file;
    Selection m_selection;
    int m_threads;
    std::optional<Promise> m_promise;
    bool m_hasHeader = false;
};

/// Writes a view's flows in its order, and returns their number.
std::size_t exportFlows(const FlowView& view, const QString& path, const Context& context, Task& task);

} // namespace flowsieve
