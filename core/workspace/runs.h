// The runs of a workspace: their settings, every row's scores, and the stages that they were made from.
#pragma once

#include "core/evaluate/evaluation.h"
#include "core/workspace/flow_view.h"

#include <QDateTime>

namespace flowsieve {

/// A detector's standing in a run.
struct ResultInfo
{
    float threshold = 0; ///< Where the user has put it; 0 is where training did.
    Measures measures;   ///< At that threshold.
};

struct RunInfo
{
    RunId id{};
    QString name;
    QDateTime created;
    std::optional<DatasetId> trainedOn; ///< Nothing if a saved model did the scoring.
    DatasetId testedOn{};
    Settings settings;
    std::vector<ResultInfo> results; ///< One for each of the settings' detectors.

    /// The data set that the run is listed under.
    DatasetId home() const { return trainedOn.value_or(testedOn); }

    /// The second data set, if the run was tested on one.
    std::optional<DatasetId> testSet() const
    {
        return home() == testedOn ? std::nullopt : std::optional(testedOn);
    }

    Flagging flagging(std::size_t detector) const
    {
        return {id, settings.detectors[detector].name(), results[detector].threshold};
    }

    /// Whether a setting or this detector's threshold was picked with the test labels in view.
    bool isOptimistic(std::size_t detector) const;

    /// What the rows were tested by, such as "cross-validation, 5 folds".
    QString method() const;
};

struct NewRun
{
    QString name; ///< If empty, the run is numbered.
    std::optional<DatasetId> trainedOn;
    DatasetId testedOn{};
    StageCache::Stages stages;
};

RunInfo addRun(Workspace& workspace, const NewRun& run, const Evaluation& evaluation, Task& task);

/// Oldest first.
std::vector<RunInfo> listRuns(Workspace& workspace);

/// As many as listRuns() would return, without reading them.
std::size_t countRuns(Workspace& workspace);

/// Throws if it is gone.
RunInfo runWithId(Workspace& workspace, RunId id);

Evaluation loadEvaluation(Workspace& workspace, const RunInfo& run);

/// The same without the tested rows, scores and rankings, and so at once.
Evaluation loadDetails(Workspace& workspace, const RunInfo& run);

/// The folds in which these rows were tested.
std::vector<std::size_t> fetchFolds(Workspace& workspace, RunId run, std::span<const Row> rows);
/// What a detector's scores in a run mean, if they are calibrated.
std::optional<Promise> promiseOf(Workspace& workspace, RunId run, const QString& detector);

void renameRun(Workspace& workspace, RunId run, const QString& name);
void updateResult(Workspace& workspace, RunId run, const QString& detector, const ResultInfo& result);

/// Finds the stages of earlier runs. The workspace must outlive it.
StageCache::Lookup stagesIn(Workspace& workspace);

} // namespace flowsieve
