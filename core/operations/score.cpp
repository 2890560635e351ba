#include "core/operations/score.h"

#include "core/base/error.h"
#include "core/base/relay.h"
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

Run keepScores(const Model& model, const QString& modelName, const QString& runName, Dataset& dataset,
               Evaluation scored, OptionalWorkspace& workspace, Task task)
{
    const auto evaluation = std::make_shared<Evaluation>(std::move(scored));
    evaluation->notes += cautionsFor(model, dataset.summary);
    StageCache cache;
    evaluation->detectors.front().modelKeys = {keepModel(cache, model)};

    const DatasetId id = dataset.keepIn(workspace, task.part(0.85));
    addModel(*workspace, modelName, model);
    Task storing = task.part(0.15, Tr::tr("Storing the run"));
    const NewRun run{runName.isEmpty() ? modelName : runName, std::nullopt, id, cache.used()};
    return {addRun(*workspace, run, *evaluation, storing), evaluation};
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
    std::vector<float> allScores;
    const auto write = [&](Table& chunk, const std::vector<float>& scores) {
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
        if (!workspace)
            return;
        allScores.insert(allScores.end(), scores.begin(), scores.end());
        if (whole)
            whole->append(chunk);
        else
            whole = std::move(chunk);
    };

    const Stopwatch stopwatch;
    const bool needsContext = workspace || file.format() == ExportFormat::JsonLines
                              || std::ranges::count(model.fields(), Role::Context, &Field::role) > 0;
    Task reading = task.part(workspace ? 0.5 : 1, Tr::tr("Scoring"));
    int threads = context.threads; // for the first chunk, which may be the only one
    Relay relay(context.threads);
    summary.input = readChunks(source, reading, [&](Table&& read) {
        requireSameKind(model, read);
        if (needsContext)
            activity.extend(read);
        relay.add([&, chunk = std::make_shared<Table>(std::move(read)), own = std::exchange(threads, 1)] {
            Task scoring(task.stopToken());
            return [&write, chunk, scores = model.score(*chunk, own, scoring)] { write(*chunk, scores); };
        });
    });
    relay.finish();
    file.commit();
    summary.cautions = cautionsFor(model, summary.input);
    if (workspace.exists() && !listFilters(*workspace, FilterUse::AllowRule).empty())
        summary.cautions << Tr::tr(
            "The workspace's allow rules hide alerts in the window and in reports, but not in this output.");
    summary.driftNotes = drift.notes(model.expectedFalseAlarms());

    if (whole) {
        Dataset dataset = Dataset::of({std::move(*whole), summary.input});
        dataset.readAt = start;
        keepScores(model, QFileInfo(request.modelPath).fileName(), request.runName, dataset,
                   evaluateScores(model, *dataset.table, std::move(allScores), stopwatch.seconds()),
                   workspace, task.part(0.5));
    }
    return summary;
}

Run scoreDataset(const Model& model, const QString& modelName, Dataset& dataset, const Context& context,
                 Task& task)
{
    OptionalWorkspace workspace(context.workspace, task);
    dataset.loadFrom(workspace, task.part(0.1));
    requireSameKind(model, *dataset.table);
    Task scoring = task.part(0.5, Tr::tr("Scoring"));
    const Stopwatch stopwatch;
    std::vector<float> scores = model.score(*dataset.table, context.threads, scoring);
    return keepScores(model, modelName, {}, dataset,
                      evaluateScores(model, *dataset.table, std::move(scores), stopwatch.seconds()),
                      workspace, task.part(0.4));
}

} // namespace flowsieve
