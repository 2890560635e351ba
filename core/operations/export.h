// Flows as CSV, or as JSON Lines for a SIEM.
#pragma once

#include "core/base/output_file.h"
#include "core/operations/flow_batch.h"
#include "core/operations/optional_workspace.h"
#include "core/triage/explainer.h"
#include "core/triage/verdicts.h"
#include "core/workspace/flow_view.h"

namespace flowsieve {

enum class Selection { Flagged, All };

enum class ExportFormat { Csv, JsonLines };
inline constexpr EnumNames<ExportFormat, 2> exportFormatNames{{"csv", "jsonl"}};

class FlowExport
{
public:
    /// Throws if `path` cannot be written, or is one of `inputs`. Without a format, a name that ends in
    /// .jsonl, .ndjson or .json gets JSON Lines, and any other CSV.
    FlowExport(const QString& path, const QStringList& inputs, Selection selection, int threads,
               std::optional<ExportFormat> format = {});

    /// Every batch has the same columns.
    void write(const FlowBatch& batch);

    ExportFormat format() const { return m_format; }
    void commit() { m_file.commit(); }

private:
    OutputFile m_file;
    Selection m_selection;
    int m_threads;
    ExportFormat m_format;
    bool m_hasBegun = false;
};

// Each takes one entry for each of the batch's rows.
void addReasons(FlowBatch& batch, const Explanations& explanations);
void addJudgements(FlowBatch& batch, const VerdictSheet& sheet, std::span<const Row> rowsOnSheet);

/// Writes a view's flows in its order, with the reasons of the flagged ones, and returns their number.
std::size_t exportFlows(const FlowView& view, const QString& path, const Context& context, Task& task);

} // namespace flowsieve
