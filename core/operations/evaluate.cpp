#include "core/operations/evaluate.h"

#include "core/evaluate/sweep.h"

namespace flowsieve {

Run runEvaluation(EvaluateRequest& request, const Context& context, Task& task)
{
    request.settings.check();
    OptionalWorkspace workspace(context, task);
    request.training.loadFrom(workspace, task.part(0.005));
    if (request.test)
        request.test->loadFrom(workspace, task.part(0.005));

    StageCache cache(workspace.stages());
    const Experiment experiment{*request.training.table, request.test ? request.test->table.get() : nullptr,
                                context.threads};
    Task evaluating = task.part(0.97, Tr::tr("Preparing"));
    auto evaluation =
        std::make_shared<Evaluation>(evaluateWithSweep(experiment, request.settings, cache, evaluating));
    evaluation->timings.seconds["read"] =
        request.training.readSeconds + (request.test ? request.test->readSeconds : 0);
    if (!workspace)
        return {{}, evaluation};

    const DatasetId trainedOn = request.training.keepIn(workspace, task.part(0.005));
    const DatasetId testedOn = request.test ? request.test->keepIn(workspace, task.part(0.005)) : trainedOn;
    Task storing = task.part(0.01, Tr::tr("Storing the run"));
    return {addRun(*workspace, {request.runName, trainedOn, testedOn, cache.used()}, *evaluation, storing),
            evaluation};
}

} // namespace flowsieve
