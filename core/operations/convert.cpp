#include "core/operations/convert.h"

#include "core/base/random.h"
#include "core/base/relay.h"
#include "core/features/recent_activity.h"
#include "core/ingest/labels.h"
#include "core/operations/export.h"

namespace flowsieve {

namespace {

void addLabelColumns(Table& table)
{
    constexpr std::array cells{"0", "1", ""};
    Column labels{{"Label", Role::Label}};
    for (const Label label : table.labels)
        labels.text.push(cells[std::size_t(label)]);
    table.columns.push_back(std::move(labels));
    table.columns.push_back({{"Attack", Role::Class}, {}, table.classes});
}

} // namespace

ImportSummary convertToCsv(const Source& source, const QString& output, const Context& context, Task& task)
{
    OptionalWorkspace workspace(context, task);
    FlowExport csv(output, inputsOf(source) + QStringList(context.workspace), Selection::All,
                   context.threads);
    std::optional<bool> addsLabels;
    GatheredRows gathered(source);
    RecentActivity activity;
    Task reading = task.part(workspace ? 0.3 : 1, Tr::tr("Converting"));
    Relay relay(context.threads);
    const ImportSummary summary = readChunks(source, reading, [&](Table&& chunk) {
        if (workspace) {
            Table kept = chunk;
            activity.extend(kept);
            gathered.add(std::move(kept));
        }
        if (!addsLabels)
            addsLabels = !labelColumnOf(chunk) && (chunk.isLabelled() || !source.labelFiles.isEmpty());
        if (*addsLabels)
            addLabelColumns(chunk);
        relay.add([&csv, rows = std::make_shared<Table>(std::move(chunk))] {
            return [&csv, rows] { csv.write({*rows, indices(rows->rowCount())}); };
        });
    });
    relay.finish();
    csv.commit();
    if (!gathered.isEmpty())
        std::move(gathered).finish(summary).keepIn(workspace, task.part(0.7));
    return summary;
}

} // namespace flowsieve
