// What the model behind a run has learnt from.
#pragma once

#include "core/workspace/datasets.h"
#include "core/workspace/runs.h"

namespace flowsieve {

/// The model that scored a run. Nothing if the run trained its own.
std::optional<Model> savedModelOf(Workspace& workspace, const RunInfo& run);

/// The data set with the file names, columns and number of rows that a saved model was trained on, if there
/// is one.
std::optional<DatasetInfo> trainingDataOf(Workspace& workspace, const Model& model);

/// For a run's own model or a saved one.
std::optional<DatasetInfo> trainingDataOf(Workspace& workspace, const RunInfo& run);

/// Without their folders, as a model knows them.
QStringList fileNamesOf(const ImportSummary& summary);

} // namespace flowsieve
