// The operations that score new traffic with a trained model.
#pragma once

#include "core/operations/evaluate.h"
#include "core/operations/export.h"

namespace flowsieve {

struct ScoreRequest
{
    QString modelPath;
    Source source;
    QString output;
    Selection selection = Selection::Flagged;
    std::optional<ExportFormat> format; ///< By default, as the output's name says.
    bool withReasons = false;
    QString runName; ///< In the workspace; by default, that of the model file.
};

struct ScoreSummary
{
    ImportSummary input;
    Confusion confusion;
    qint64 hiddenAlerts = 0; ///< Flagged, but left out by the allow rules of the workspace.
    QStringList cautions;    ///< Why the input may not suit the model.
    std::optional<Promise> promise;
    QStringList driftNotes; ///< Empty unless the traffic is unlike the training data.
};

/// Streams from the source to a file. Unless there is a workspace to fill, memory does not grow with the
/// input.
ScoreSummary scoreToFile(const ScoreRequest& request, const Context& context, Task& task);

/// Scores a data set, and keeps the model, the data and the result as a run in the context's workspace.
Run scoreDataset(const Model& model, const QString& modelName, Dataset& dataset, const Context& context,
                 Task& task);

} // namespace flowsieve
