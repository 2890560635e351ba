#include "core/operations/train.h"

#include "core/base/error.h"
#include "core/model/model_file.h"
#include "core/operations/origin.h"
#include "core/workspace/models.h"

#include <QFileInfo>

namespace flowsieve {

namespace {

void commitModel(const Model& model, OutputFile& output)
{
    const QByteArray bytes = modelToBytes(model);
    output.write({bytes.begin(), bytes.end()});
    output.commit();
}

} // namespace

Model trainModel(TrainRequest& request, const Context& context, Task& task)
{
    OptionalWorkspace workspace(context, task);
    OutputFile output(request.output, request.training.inputs + inputsOf({request.training.summary.files})
                                          + QStringList(context.workspace));
    request.training.loadFrom(workspace, task.part(0.01));

    StageCache cache(workspace.stages());
    Task training = task.part(0.98, Tr::tr("Preparing"));
    Model model = Model::train(*request.training.table, request.settings, cache, training);
    if (const std::optional<CaptureSummary>& capture = request.training.summary.capture)
        model.provenance.capture = capture->options;
    model.moveThresholdTo(request.threshold);

    commitModel(model, output);
    if (workspace) {
        request.training.keepIn(workspace, task.part(0.01));
        addModel(*workspace, QFileInfo(request.output).fileName(), model);
    }
    return model;
}

Model writeModelOf(const RunInfo& run, const QString& path, const Context& context, Task& task)
{
    Workspace workspace(context.workspace, Workspace::Existing, task.stopToken());
    OutputFile output(path, inputsOf({inputsOf(workspace)}) + QStringList(context.workspace));
    std::optional<Model> model = savedModelOf(workspace, run);
    if (!model)
        throw Error(Tr::tr("The workspace does not hold the model of this run."));
    model->moveThresholdTo(run.results.front().threshold);
    task.check();
    commitModel(*model, output);
    addModel(workspace, QFileInfo(path).fileName(), *model);
    return std::move(*model);
}

} // namespace flowsieve
