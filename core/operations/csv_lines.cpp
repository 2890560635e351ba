#include "core/operations/flow_batch.h"
#include "core/table/csv_writer.h"

namespace flowsieve {

std::string csvHeader(const FlowBatch& batch)
{
    QStringList added = batch.scores ? QStringList{"score", "flagged"} : QStringList();
    if (batch.promise)
        added << "rarity";
    added << "file" << "line";
    if (batch.reasons)
        added << "reasons";
    if (batch.verdicts)
        added << "verdict";
    if (batch.notes)
        added << "note";
    CsvWriter csv;
    // An earlier export may be the input, and then has columns of these names itself.
    for (const Field& field : batch.table.fields()) {
        if (field.role != Role::Context)
            csv.addText(added.contains(field.name, Qt::CaseInsensitive) ? "input_" + field.name : field.name);
    }
    for (const QString& name : std::as_const(added))
        csv.addText(name);
    csv.endRow();
    return csv.take();
}

BatchText csvLines(const FlowBatch& batch)
{
    return [&batch](std::span<const std::uint32_t> entries) {
        CsvWriter csv;
        for (const std::uint32_t entry : entries) {
            const Row row = batch.rows[entry];
            csv.addCells(batch.table, row);
            if (batch.scores) {
                csv.addNumber((*batch.scores)[entry]);
                csv.addNumber(batch.isFlagged(entry) ? 1.0 : 0.0);
            }
            if (batch.promise)
                csv.addNumber(batch.rarity(entry));
            csv.addText(batch.table.files[row]);
            csv.addNumber(static_cast<double>(batch.table.lines[row]));
            for (const std::optional<TextCells>* cells : {&batch.reasons, &batch.verdicts, &batch.notes}) {
                if (*cells)
                    csv.addText((**cells)[entry]);
            }
            csv.endRow();
        }
        return csv.take();
    };
}

} // namespace flowsieve
