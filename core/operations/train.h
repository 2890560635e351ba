// The operation behind "Save model" and `flowsieve-cli train`.
#pragma once

#include "core/operations/dataset.h"

namespace flowsieve {

struct TrainRequest
{
    Dataset training;
    Settings settings;   ///< The model is of the first detector.
    float threshold = 0; ///< Where the user has dragged it.
    QString output;
};

/// Trains on the whole data set, and writes the model file.
Model trainModel(TrainRequest& request, const Context& context, Task& task);

/// For a run that a saved model scored: writes that very model, with the run's threshold.
Model writeModelOf(const RunInfo& run, const QString& path, const Context& context, Task& task);

} // namespace flowsieve
