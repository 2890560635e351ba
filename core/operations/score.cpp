#include "core/operations/score.h"

#include "core/base/error.h"
#include "core/features/recent_activity.h"
#include "core/model/kept_model.h"
#include "core/model/model_file.h"
#include "core/operations/model_input.h"
#include "core/workspace/decisions.h"
#include "core/workspace/models.h"

#include <QFileInfo>

namespace flowsieve {

namespace {

Explanations explainFlagged(const Explainer& explainer, const FlowBatch& batch, int threads, const Task& task)
{
    Rows flagged;
    std::ranges::copy_if(batch.rows, std::back_inserter(flagged),
                         [&](Row row) { return batch.isFlagged(row); });
    Explanations all(batch.rows.size());
    for (std::size_t index = 0; auto& explanation : explainer.explain(batch.table, flagged, threads, task))
        all[flagged[index++]] = std::move(explanation);
    return all;
}

} // namespace

ScoreSummary scoreToFile(const ScoreRequest& request, const Context& context, Task& task)
{
    const Model model = readModel(request.modelPath);
    if (request.withReasons && !model.normal) {
        throw Error(
            {request.modelPath},
            Tr::tr("This model does not know what is usual, so it can give no reasons. Train it again."));
    }
    const auto explainer = request.withReasons ? std::make_unique<Explainer>(model) : nullptr;
    OptionalWorkspace workspace(context.workspace, task);
    const Source source = sourceFor(model, request.source);
    const bool withVerdicts = workspace.exists() && hasVerdicts(*workspace);
    FlowExport file(request.output, inputsOf(source) + QStringList{request.modelPath, context.workspace},
                    request.selection, context.threads, request.format);

    const QDateTime start = QDateTime::currentDateTimeUtc();
    ScoreSummary summary{.promise = model.combination.promise()};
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
        FlowBatch batch{chunk, rows, &scores, 0, model.detector().name(), summary.promise};
        if (explainer)
            addReasons(batch, explainFlagged(*explainer, batch, context.threads, task));
        if (withVerdicts)
            addJudgements(batch,
                          [all = judgementsOf(*workspace, chunk)](std::size_t row) { return all[row]; });
        file.write(batch);
        drift.observe(chunk, rows, scores);
        for (std::size_t row = 0; row < scores.size(); ++row)
            summary.confusion.add(chunk.labels[row], scores[row] > 0);
        if (whole)
            whole->append(chunk);
        else if (workspace)
            whole = std::move(chunk);
    });
    file.commit();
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
    StageCache cache;
    evaluation->detectors.front().modelKeys = {keepModel(cache, model)};

    const DatasetId scored = dataset.keepIn(workspace, task.part(0.5));
    addModel(*workspace, modelName, model);
    Task storing = task.part(0.1, Tr::tr("Storing the run"));
    return {addRun(*workspace, {modelName, std::nullopt, scored, cache.used()}, *evaluation, storing),
            evaluation};
}

} // namespace flowsieve
