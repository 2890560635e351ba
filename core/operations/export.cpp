#include "core/operations/export.h"

#include "core/base/parallel.h"
#include "core/table/csv_writer.h"
#include "core/workspace/datasets.h"
#include "core/workspace/runs.h"

#include <algorithm>

namespace flowsieve {

FlowCsv::FlowCsv(const QString& path, const QStringList& inputs, Selection selection, int threads)
    : m_file(path, inputs)
    , m_selection(selection)
    , m_threads(threads)
{}

void FlowCsv::writeHeader(const Table& table, bool scored)
{
    const QStringList added = (scored ? QStringList{"score", "flagged"} : QStringList())
                              + (m_promise ? QStringList{"rarity"} : QStringList())
                              + QStringList{"file", "line"};
    CsvWriter csv;
    // An earlier export may be the input, and then has columns of these names itself.
    for (const Field& field : table.fields()) {
        if (field.role != Role::Context)
            csv.addText(added.contains(field.name, Qt::CaseInsensitive) ? "input_" + field.name : field.name);
    }
    for (const QString& name : added)
        csv.addText(name);
    csv.endRow();
    m_file.write(csv.take());
}

void FlowCsv::write(const Table& table, std::span<const Row> rows, const std::vector<float>* scores,
                    float threshold)
{
    if (!std::exchange(m_hasHeader, true))
        writeHeader(table, scores != nullptr);

    const auto format = [&](std::size_t first, std::size_t end) {
        CsvWriter csv;
        for (std::size_t index = first; index < end; ++index) {
            const bool flagged = scores && (*scores)[index] > threshold;
            if (!flagged && m_selection == Selection::Flagged)
                continue;
            csv.addCells(table, rows[index]);
            if (scores) {
                csv.addNumber((*scores)[index]);
                csv.addNumber(flagged ? 1.0 : 0.0);
                if (m_promise)
                    csv.addNumber(static_cast<float>(m_promise->rarityOf((*scores)[index])));
            }
            csv.addText(table.files[rows[index]]);
            csv.addNumber(static_cast<double>(table.lines[rows[index]]));
            csv.endRow();
        }
        return csv.take();
    };

    constexpr std::size_t rowsPerPiece = 1024;
    std::array<std::string, 64> pieces;
    for (std::size_t start = 0; start < rows.size(); start += pieces.size() * rowsPerPiece) {
        parallelFor(pieces.size(), m_threads, [&](std::size_t piece) {
            const std::size_t first = start + piece * rowsPerPiece;
            pieces[piece] = format(first, std::min(first + rowsPerPiece, rows.size()));
        });
        for (const std::string& piece : pieces)
            m_file.write(piece);
    }
}

std::size_t exportFlows(const FlowView& view, const QString& path, const Context& context, Task& task)
{
    constexpr std::size_t rowsPerFetch = 16'384;

    Workspace workspace(context.workspace, Workspace::Existing, task.stopToken());
    FlowCsv csv(path, catalogueOf(workspace, view.dataset).files + QStringList(context.workspace),
                Selection::All, context.threads);
    if (view.flagging)
        csv.addRarity(promiseOf(workspace, view.flagging->run, view.flagging->detector));
    Task exporting = task.part(1, Tr::tr("Exporting"));
    const Rows rows = rowsOf(workspace, view);
    std::size_t done = 0;
    do {
        const std::span some = std::span(rows).subspan(done, std::min(rowsPerFetch, rows.size() - done));
        const std::vector<float> scores =
            view.flagging ? fetchScores(workspace, *view.flagging, some) : std::vector<float>();
        csv.write(fetchRows(workspace, view.dataset, some), indices(some.size()),
                  view.flagging ? &scores : nullptr, view.flagging.value_or(Flagging()).threshold);
        done += some.size();
        exporting.report(static_cast<double>(done + 1) / static_cast<double>(rows.size() + 1));
    } while (done < rows.size());
    csv.commit();
    return rows.size();
}

} // namespace flowsieve
