#include "core/operations/export.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/operations/explain.h"
#include "core/workspace/datasets.h"
#include "core/workspace/decisions.h"

#include <QFileInfo>

#include <algorithm>
#include <unordered_map>

namespace flowsieve {

namespace {

/// Throws for a name that promises what an export cannot be.
ExportFormat formatBySuffix(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    const QString foreign =
        " pcap pcapng cap gz bz2 xz zst zip xls xlsx ods parquet pdf html htm flowsieve model ";
    if (foreign.contains(u' ' + suffix + u' ')) {
        throw Error({path}, Tr::tr("Rows are written as CSV or as JSON Lines, not as .%1. Choose a name that "
                                   "ends in .csv or .jsonl.")
                                .arg(suffix));
    }
    return QStringList{"jsonl", "ndjson", "json"}.contains(suffix) ? ExportFormat::JsonLines
                                                                   : ExportFormat::Csv;
}

} // namespace

FlowExport::FlowExport(const QString& path, const QStringList& inputs, Selection selection, int threads,
                       std::optional<ExportFormat> format)
    : m_file(path, inputs)
    , m_selection(selection)
    , m_threads(threads)
    , m_format(format ? *format : formatBySuffix(path))
{}

void FlowExport::write(const FlowBatch& batch)
{
    if (!std::exchange(m_hasBegun, true) && m_format == ExportFormat::Csv)
        m_file.write(csvHeader(batch));
    std::vector<std::uint32_t> entries = indices(batch.rows.size());
    if (m_selection == Selection::Flagged)
        std::erase_if(entries, [&](std::uint32_t entry) { return !batch.isFlagged(entry); });
    const BatchText textOf = m_format == ExportFormat::Csv ? csvLines(batch) : ecsLines(batch);

    constexpr std::size_t rowsPerPiece = 1024;
    std::array<std::string, 64> pieces;
    for (std::size_t start = 0; start < entries.size(); start += pieces.size() * rowsPerPiece) {
        parallelFor(pieces.size(), m_threads, [&](std::size_t piece) {
            const std::span rest =
                std::span(entries).subspan(std::min(start + piece * rowsPerPiece, entries.size()));
            pieces[piece] = textOf(rest.first(std::min(rowsPerPiece, rest.size())));
        });
        for (const std::string& piece : pieces)
            m_file.write(piece);
    }
}

void addReasons(FlowBatch& batch, const Explanations& explanations)
{
    TextCells& reasons = batch.reasons.emplace();
    std::unordered_map<const Explanation*, TextCells::Code> codes{{nullptr, reasons.intern({})}};
    for (const std::shared_ptr<const Explanation>& explanation : explanations) {
        const auto [code, isFirst] = codes.try_emplace(explanation.get());
        if (isFirst)
            code->second = reasons.intern(explanation->sentences(QLocale::c()).join(u" | ").toStdString());
        reasons.pushCode(code->second);
    }
}

void addJudgements(FlowBatch& batch, const VerdictSheet& sheet, std::span<const Row> rowsOnSheet)
{
    TextCells& verdicts = batch.verdicts.emplace();
    TextCells& notes = batch.notes.emplace();
    for (const Row row : rowsOnSheet) {
        const auto& [verdict, note] = sheet[row];
        verdicts.push(verdict == Verdict::None ? std::string() : verdictNames(verdict).toStdString());
        notes.push(note.toStdString());
    }
}

std::size_t exportFlows(const FlowView& view, const QString& path, const Context& context, Task& task)
{
    Workspace workspace(context.workspace, Workspace::Existing, task.stopToken());
    FlowExport file(path, inputsOf(workspace) + QStringList(context.workspace), Selection::All,
                    context.threads);
    task.part(0, Tr::tr("Finding the rows")).check();
    const Rows rows = rowsOf(workspace, view);
    const std::vector<JudgedRows> judged = listVerdicts(workspace, view.dataset);
    const VerdictSheet sheet(workspace.integer("SELECT max(_row) + 1 FROM " + dataTable(view.dataset)),
                             judged);
    std::optional<RunExplainer> explainer;
    if (view.flagging)
        explainer.emplace(workspace, *view.flagging);

    Task exporting = task.part(1, view.flagging ? Tr::tr("Finding the reasons for each alert")
                                                : Tr::tr("Writing the rows"));
    // Small enough for the progress to move, and large enough for equal rows to be explained once.
    const std::size_t rowsPerFetch = std::clamp<std::size_t>(rows.size() / 16, 1024, 16'384);
    std::size_t done = 0;
    do {
        const std::span some = std::span(rows).subspan(done, std::min(rowsPerFetch, rows.size() - done));
        const Table flows = fetchRows(workspace, view.dataset, some);
        const Rows all = indices(some.size());
        FlowBatch batch{flows, all};
        std::vector<float> scores;
        if (view.flagging && explainer) {
            scores = fetchScores(workspace, *view.flagging, some);
            batch.scores = &scores;
            batch.threshold = view.flagging->threshold;
            batch.detector = view.flagging->detector;
            batch.promise = promiseOf(workspace, view.flagging->run, view.flagging->detector);
            addReasons(batch, explainer->explain(workspace, flows, some, context.threads, task));
        }
        if (!judged.empty())
            addJudgements(batch, sheet, some);
        file.write(batch);
        done += some.size();
        exporting.report(static_cast<double>(done + 1) / static_cast<double>(rows.size() + 1));
    } while (done < rows.size());
    task.check();
    file.commit();
    return rows.size();
}

} // namespace flowsieve
