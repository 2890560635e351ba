#include "core/operations/score.h"

#include "core/features/recent_activity.h"
#include "core/model/model_file.h"
#include "core/operations/model_input.h"
#include "core/workspace/models.h"

#include <QFileInfo>

namespace flowsieve {

ScoreSummary scoreToCsv(const ScoreRequest& request, const Context& context, Task& task)
{
    const Model model = readModel(request.modelPath);
    const OptionalWorkspace workspace(context.workspace, task);
    const Source source = sourceFor(model, request.source);
    FlowCsv csv(request.output,
                source.paths + source.labelFiles + QStringList{request.modelPath, context.workspace},
                request.selection, context.threads);

    const QDateTime start = QDateTime::currentDateTimeUtc();
    ScoreSummary summary{.promise = model.combination.promise()};
    csv.addRarity(summary.promise);
    RecentActivity activity;
    Drift drift = model.drift;
    std::optional<Table> whole;
    Task reading = task.part(workspace ? 0.3 : 1, Tr::tr("Scoring"));
    summary.input = readChunks(source, reading, [&](Table&& chunk) {
        requireSameKind(model, chunk);
        Task scoring(task.stopToken());
        activity.extend(chunk);
        const std::vector<float> scores = model.score(chunk, context.threads, scoring);
        const Rows rows = indices(chunk.rowCount());
        csv.write(chunk, rows, &scores);
        drift.observe(chunk, rows, scores);
        for (std::size_t row = 0; row < scores.size(); ++row)
            summary.confusion.add(chunk.labels[row], scores[row] > 0);
        if (whole)
            whole->append(chunk);
        else if (workspace)
            whole = std::move(chunk);
    });
    csv.commit();
    summary.cautions = cautionsFor(model, summary.input);
    summary.driftNotes = drift.notes(model.expectedFalseAlarms());

    if (whole) {
        Dataset dataset = Dataset::of({std::move(*whole), summary.input});
        dataset.readAt = start;
        Task keeping = task.part(0.7);
        scoreDataset(model, QFileInfo(request.modelPath).fileName(), dataset, context, keeping);
    }
    return summary;
}

Run scoreDataset(const Model& model, const QString& modelName, Dataset& dataset, const Context& context,
                 Task& task)
{
    OptionalWorkspace workspace(context.workspace, task);
    dataset.loadFrom(workspace, task.part(0.1));
    requireSameKind(model, *dataset.table);
    Task scoring = task.part(0.3, Tr::tr("Scoring"));
    const auto evaluation =
        std::make_shared<Evaluation>(evaluateModel(model, *dataset.table, context.threads, scoring));
    evaluation->notes += cautionsFor(model, dataset.summary);

    const DatasetId scored = dataset.keepIn(workspace, task.part(0.5));
    addModel(*workspace, modelName, model);
    Task storing = task.part(0.1, Tr::tr("Storing the run"));
    return {addRun(*workspace, {modelName, std::nullopt, scored}, *evaluation, storing), evaluation};
}

} // namespace flowsieve
