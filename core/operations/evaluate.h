// The operation behind the Train button and `flowsieve-cli evaluate`.
#pragma once

#include "core/operations/dataset.h"

namespace flowsieve {

struct EvaluateRequest
{
    Dataset training;
    std::optional<Dataset> test; ///< Without one, `training` is split as the settings say.
    Settings settings;
    QString runName;

    const Dataset& tested() const { return test ? *test : training; }
};

struct Run
{
    RunInfo info; ///< Filled in only if the run was kept in a workspace.
    std::shared_ptr<const Evaluation> evaluation;
};

/// Loads and keeps the request's data sets as needed, and notes that in them.
Run runEvaluation(EvaluateRequest& request, const Context& context, Task& task);

} // namespace flowsieve
