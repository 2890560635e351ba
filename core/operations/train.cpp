#include "core/operations/train.h"

#include "core/model/model_file.h"
#include "core/workspace/models.h"

#include <QFileInfo>

namespace flowsieve {

Model trainModel(TrainRequest& request, const Context& context, Task& task)
{
    OptionalWorkspace workspace(context.workspace, task);
    OutputFile output(request.output, request.training.inputs + inputsOf({request.training.summary.files})
                                          + QStringList(context.workspace));
    request.training.loadFrom(workspace, task.part(0.01));

    StageCache cache(workspace.stages());
    Task training = task.part(0.98, Tr::tr("Preparing"));
    Model model = Model::train(*request.training.table, request.settings, cache, training);
    if (const std::optional<CaptureSummary>& capture = request.training.summary.capture)
        model.provenance.capture = capture->options;
    model.moveThresholdTo(request.threshold);

    const QByteArray bytes = modelToBytes(model);
    output.write({bytes.begin(), bytes.end()});
    output.commit();
    if (workspace) {
        request.training.keepIn(workspace, task.part(0.01));
        addModel(*workspace, QFileInfo(request.output).fileName(), model);
    }
    return model;
}

} // namespace flowsieve
