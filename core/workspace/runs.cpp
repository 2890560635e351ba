#include "core/workspace/runs.h"

#include "core/base/error.h"
#include "core/workspace/cells.h"
#include "core/workspace/run_details.h"

namespace flowsieve {

namespace {

QString scoreColumns(const Settings& settings)
{
    QStringList names = settings.detectorNames();
    std::ranges::transform(names, names.begin(), quotedName);
    return names.join(u", ");
}

void beginRun(Workspace& workspace, RunInfo& run, const Evaluation& evaluation)
{
    Transaction transaction(workspace);
    workspace.run("INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", run.name,
                  run.created.toString(Qt::ISODate), run.trainedOn, run.testedOn, run.settings.toJson(),
                  detailsOf(evaluation), Workspace::owner());
    run.id = static_cast<RunId>(workspace.lastInsertedId());
    if (run.name.isEmpty())
        run.name = Tr::tr("Run %1").arg(workspace.lastInsertedId());
    else if (workspace
                 .query("SELECT 1 FROM runs WHERE name = ? AND tested_on = ? AND id != ?", run.name,
                        run.testedOn, run.id)
                 .next())
        run.name += QStringLiteral(" (%1)").arg(workspace.lastInsertedId());
    workspace.run(QStringLiteral("CREATE TABLE %1 (_row INTEGER PRIMARY KEY, _fold, %2)")
                      .arg(scoreTable(run.id), scoreColumns(run.settings)));
    transaction.commit();
}

void writeScores(Workspace& workspace, RunId id, const Evaluation& evaluation, Task& task)
{
    Statement insert = workspace.prepare(
        QStringLiteral("INSERT INTO %1 VALUES (?, ?%2)")
            .arg(scoreTable(id), QStringLiteral(", ?").repeated(std::ssize(evaluation.detectors))));
    const TestedRows& tested = evaluation.tested;
    workspace.writeInBatches(tested.size(), task, [&](std::size_t row) {
        int index = 0;
        insert.bindView(++index, qint64{tested.rows[row]});
        insert.bindView(++index, qint64{tested.folds[row]});
        for (const DetectorResult& result : evaluation.detectors)
            insert.bindView(++index, double{result.scores[row]});
        insert.run();
    });
}

void publishRun(Workspace& workspace, const RunInfo& run, const StageCache::Stages& stages)
{
    Transaction transaction(workspace);
    Statement keep = workspace.prepare("INSERT OR IGNORE INTO stages VALUES (?, ?)");
    for (const auto& [key, content] : stages) {
        keep.with(key).bindView(2, QByteArrayView(content));
        keep.run();
        workspace.run("INSERT INTO run_stages VALUES (?, ?)", run.id, key);
    }
    for (std::size_t index = 0; index < run.results.size(); ++index)
        updateResult(workspace, run.id, run.settings.detectors[index].name(), run.results[index]);
    workspace.run("UPDATE runs SET name = ?, owner = NULL WHERE id = ?", run.name, run.id);
    transaction.commit();
}

} // namespace

bool RunInfo::isOptimistic(std::size_t detector) const
{
    const ResultInfo& result = results[detector];
    return result.measures.contains(Measure::Recall) && (settings.optimistic || result.threshold != 0);
}

QString RunInfo::method() const
{
    if (!trainedOn)
        return Tr::tr("scored by a saved model");
    return trainedOn == testedOn ? describeSplit(settings) : Tr::tr("tested on a second data set");
}

RunInfo addRun(Workspace& workspace, const NewRun& run, const Evaluation& evaluation, Task& task)
{
    RunInfo info{{},           run.name,           QDateTime::currentDateTimeUtc(), run.trainedOn,
                 run.testedOn, evaluation.settings};
    for (const DetectorResult& result : evaluation.detectors)
        info.results.push_back({0, evaluation.measures(result)});
    beginRun(workspace, info, evaluation);
    workspace.finishOrRemove(info.id, [&] {
        writeScores(workspace, info.id, evaluation, task);
        task.check();
        publishRun(workspace, info, run.stages);
    });
    return info;
}

std::vector<RunInfo> listRuns(Workspace& workspace)
{
    std::vector<RunInfo> runs;
    Statement result =
        workspace.prepare("SELECT threshold, measures FROM results WHERE run = ? AND detector = ?");
    for (Statement row = workspace.query("SELECT id, name, created, trained_on, tested_on, settings FROM "
                                         "runs WHERE owner IS NULL ORDER BY id");
         row.next();) {
        RunInfo& run = runs.emplace_back(RunInfo{
            static_cast<RunId>(row.integer(0)), row.text(1), QDateTime::fromString(row.text(2), Qt::ISODate),
            row.id<DatasetId>(3), static_cast<DatasetId>(row.integer(4)), Settings::fromJson(row.json(5))});
        run.settings.check();
        for (const Detector& detector : run.settings.detectors) {
            result.with(run.id, detector.name()).next();
            run.results.push_back({static_cast<float>(result.real(0)), measuresFromJson(result.json(1))});
        }
    }
    return runs;
}

std::size_t countRuns(Workspace& workspace)
{
    return static_cast<std::size_t>(workspace.integer("SELECT count(*) FROM runs WHERE owner IS NULL"));
}

RunInfo runWithId(Workspace& workspace, RunId id)
{
    const std::vector<RunInfo> runs = listRuns(workspace);
    const auto run = std::ranges::find(runs, id, &RunInfo::id);
    if (run == runs.end())
        throw Error(Tr::tr("The run is no longer in the workspace."));
    return *run;
}

std::vector<std::size_t> fetchFolds(Workspace& workspace, RunId run, std::span<const Row> rows)
{
    const Transaction snapshot(workspace, Transaction::Read);
    Statement select = workspace.prepare("SELECT _fold FROM " + scoreTable(run) + " WHERE _row = ?");
    std::vector<std::size_t> folds(rows.size());
    std::ranges::transform(rows, folds.begin(),
                           [&](Row row) { return select.with(row).next() ? select.integer(0) : 0; });
    return folds;
}

Evaluation loadDetails(Workspace& workspace, const RunInfo& run)
{
    Statement details = workspace.query("SELECT details FROM runs WHERE id = ?", run.id);
    if (!details.next())
        throw Error(Tr::tr("The run is no longer in the workspace."));
    return evaluationFrom(run.settings, details.json(0));
}

Evaluation loadEvaluation(Workspace& workspace, const RunInfo& run)
{
    Evaluation evaluation = loadDetails(workspace, run);
    TestedRows& tested = evaluation.tested;
    Statement row = workspace.query(
        QStringLiteral("SELECT d._row, _fold, _label, _class, %1 FROM %2 d CROSS JOIN %3 s ON s._row = "
                       "d._row ORDER BY d._row")
            .arg(scoreColumns(run.settings),
                 "(SELECT _row, _label, _class FROM " + dataTable(run.testedOn) + u')', scoreTable(run.id)));
    while (row.next()) {
        int index = 0;
        tested.rows.push_back(static_cast<Row>(row.integer(index++)));
        tested.folds.push_back(static_cast<std::uint8_t>(row.integer(index++)));
        tested.foldCount = std::max<std::size_t>(tested.foldCount, tested.folds.back() + 1);
        tested.labels.push_back(labelFrom(row.value(index++)));
        pushText(tested.classes, row.value(index++));
        for (DetectorResult& result : evaluation.detectors)
            result.scores.push_back(static_cast<float>(row.real(index++)));
    }
    evaluation.rankDetectors(0);
    return evaluation;
}

std::optional<Promise> promiseOf(Workspace& workspace, RunId run, const QString& detector)
{
    Statement row = workspace.query("SELECT settings, details FROM runs WHERE id = ?", run);
    if (row.next()) {
        for (const DetectorResult& result :
             evaluationFrom(Settings::fromJson(row.json(0)), row.json(1)).detectors) {
            if (result.detector.name() == detector)
                return result.promise;
        }
    }
    return std::nullopt;
}

void renameRun(Workspace& workspace, RunId run, const QString& name)
{
    workspace.run("UPDATE runs SET name = ? WHERE id = ?", name, run);
}

void updateResult(Workspace& workspace, RunId run, const QString& detector, const ResultInfo& result)
{
    workspace.run("INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?)", run, detector,
                  double{result.threshold}, toJson(result.measures));
}

StageCache::Lookup stagesIn(Workspace& workspace)
{
    return [&workspace](const QString& key) {
        Statement stage = workspace.query("SELECT content FROM stages WHERE key = ?", key);
        return stage.next() ? stage.bytes(0) : QByteArray();
    };
}

} // namespace flowsieve
