#include "core/operations/score.h"

#include "core/base/relay.h"
#include "core/features/recent_activity.h"
#include "core/model/kept_model.h"
#include "core/model/model_file.h"
#include "core/operations/model_input.h"
#include "core/operations/scored_output.h"
#include "core/workspace/models.h"

#include <QFileInfo>

namespace flowsieve {

namespace {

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
    const Source source = sourceFor(model, request.source);
    OptionalWorkspace workspace(context, task);
    ScoredOutput output(model, request, context, workspace);

    ScoreSummary summary{.promise = model.combination.promise()};
    Drift drift = model.drift;
    GatheredRows gathered(source);
    std::vector<float> allScores;
    const auto take = [&](const std::shared_ptr<Table>& chunk, const std::vector<float>& scores) {
        output.write(chunk, scores, task);
        drift.observe(*chunk, indices(scores.size()), scores);
        for (std::size_t row = 0; row < scores.size(); ++row)
            summary.confusion.add(chunk->labels[row], scores[row] > 0);
        if (workspace) {
            allScores.insert(allScores.end(), scores.begin(), scores.end());
            gathered.add(std::move(*chunk));
        }
    };

    const Stopwatch stopwatch;
    const bool needsContext = workspace || output.format() == ExportFormat::JsonLines
                              || std::ranges::count(model.fields(), Role::Context, &Field::role) > 0;
    RecentActivity activity;
    Task reading = task.part(workspace ? 0.5 : 1, Tr::tr("Scoring"));
    int threads = context.threads; // for the first chunk, which may be the only one
    Relay relay(context.threads);
    summary.input = readChunks(source, reading, [&](Table&& read) {
        requireSameKind(model, read);
        if (needsContext)
            activity.extend(read);
        relay.add([&, chunk = std::make_shared<Table>(std::move(read)), own = std::exchange(threads, 1)] {
            Task scoring(task.stopToken());
            return [&take, chunk, scores = model.score(*chunk, own, scoring)] { take(chunk, scores); };
        });
    });
    relay.finish();
    output.commit();
    summary.hiddenAlerts = output.hiddenAlerts();
    summary.cautions = cautionsFor(model, summary.input);
    summary.driftNotes = drift.notes(model.expectedFalseAlarms());

    if (!gathered.isEmpty()) {
        Dataset dataset = std::move(gathered).finish(summary.input);
        keepScores(model, QFileInfo(request.modelPath).fileName(), request.runName, dataset,
                   evaluateScores(model, *dataset.table, std::move(allScores), stopwatch.seconds()),
                   workspace, task.part(0.5));
    }
    return summary;
}

Run scoreDataset(const Model& model, const QString& modelName, Dataset& dataset, const Context& context,
                 Task& task)
{
    OptionalWorkspace workspace(context, task);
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
