#include "ui/workbench/jobs.h"

#include "core/base/error.h"
#include "core/model/disclosure.h"
#include "core/model/model_file.h"
#include "core/operations/capture_places.h"
#include "core/operations/model_input.h"
#include "core/operations/score.h"
#include "core/operations/train.h"
#include "ui/report/report.h"
#include "ui/theme/text.h"
#include "ui/workbench/workspace_files.h"

#include <QFileInfo>

namespace flowsieve {

Jobs::Jobs(Workbench& workbench, QObject* parent)
    : QObject(parent)
    , m_workbench(workbench)
{}

template <typename Work, typename Done>
JobRunner* Jobs::start(const QString& title, Work work, Done done)
{
    auto* runner = new JobRunner(this);
    runner->setObjectName(title);
    runner->start([work = std::move(work),
                   context = m_workbench.context()](Task& task) mutable { return work(context, task); },
                  [this, done = std::move(done)](const auto& result) {
                      m_workbench.refresh();
                      done(result);
                  });
    connect(runner, &JobRunner::failed, this, &Jobs::failed);
    connect(runner, &JobRunner::dropped, this,
            [this, title, datasetsBefore = m_workbench.datasets().size()](bool workWasDone) {
                m_workbench.refresh();
                // A job that reads files stores their rows first, and they stay.
                if (workWasDone || m_workbench.datasets().size() > datasetsBefore)
                    emit finished(tr("Cancelled: %1. What was finished by then has been kept.").arg(title));
                else
                    emit finished(tr("Cancelled: %1. Nothing of it was kept.").arg(title));
            });
    // A job that fails may have stored part of its work too.
    connect(runner, &JobRunner::settled, &m_workbench, &Workbench::refresh);
    connect(runner, &JobRunner::settled, runner, &QObject::deleteLater);
    emit started(title, runner);
    return runner;
}

QStringList Jobs::running() const
{
    QStringList titles;
    for (const JobRunner* runner : findChildren<JobRunner*>()) {
        if (runner->isBusy())
            titles.append(runner->objectName());
    }
    return titles;
}

void Jobs::cancelAll()
{
    for (JobRunner* runner : findChildren<JobRunner*>())
        runner->cancel();
}

void Jobs::importWith(const QString& title, std::function<Dataset(Task&)> read, std::function<void()> then)
{
    start(
        title,
        [read = std::move(read)](const Context& context, Task& task) {
            OptionalWorkspace workspace(context, task);
            Task reading = task.part(0.25);
            Dataset dataset = read(reading);
            reading.report(1);
            dataset.keepIn(workspace, task.part(0.75));
            return dataset;
        },
        [this, then = std::move(then)](const Dataset& dataset) {
            m_workbench.chooseDataset(dataset.id, dataset.table);
            then();
        });
}

void Jobs::import(const Source& source)
{
    importWith(
        tr("Opening %1").arg(QFileInfo(source.paths.value(0)).fileName()),
        [source](Task& task) { return Dataset::read(source, task); },
        [this] { emit pageSuggested(PageId::Data); });
}

void Jobs::importIfKnown(const Source& source, std::function<void()> ask)
{
    start(
        tr("Looking at %1").arg(QFileInfo(source.paths.value(0)).fileName()),
        [source](const Context&, Task& task) {
            Preview looked = preview(source, task, 0);
            task.check();
            return looked;
        },
        [this, source, ask = std::move(ask)](const Preview& looked) {
            const ImportSummary& seen = looked.summary;
            const bool hasFewFlows =
                seen.capture && seen.capture->wantsPacketRows(seen.rows) && looked.complete;
            (seen.isKnownFormat || seen.rememberedChoices) && !hasFewFlows ? import(source) : ask();
        });
}

void Jobs::trySample()
{
    importWith(tr("Making sample traffic"), Dataset::sample, [this] {
        emit pageSuggested(isTraining() ? PageId::Data : PageId::Train);
        if (isTraining())
            return;
        emit settingsChosen(Settings::automatic(), std::nullopt);
        train(Settings::automatic(), std::nullopt);
    });
}

void Jobs::train(const Settings& settings, std::optional<DatasetId> testOn, const QString& runName,
                 std::optional<PageId> showOn)
{
    if (isTraining()) {
        emit failed(tr("Another run is being trained. Wait for it, or cancel it."));
        return;
    }
    EvaluateRequest request{*m_workbench.dataset(), {}, settings, runName};
    if (const Dataset* test = m_workbench.findDataset(testOn))
        request.test = *test;

    const DatasetId dataset = request.training.id.value();
    m_workbench.flush();
    m_training = start(
        tr("Training on %1").arg(request.training.name),
        [request](const Context& context, Task& task) mutable {
            excludeMarkedAttacks(request.settings, request.training, context, task.part(0));
            return runEvaluation(request, context, task);
        },
        [this, dataset, showOn](const Run& run) {
            if (m_workbench.dataset() != m_workbench.findDataset(dataset))
                return; // it is announced as a run that has not been seen
            m_workbench.chooseRun(run.info.id, run.evaluation);
            const bool isComparison = !run.evaluation->sweep.empty()
                                      || run.evaluation->detectors.size() > Settings().detectors.size();
            emit pageSuggested(showOn.value_or(isComparison ? PageId::Compare : PageId::Results));
        });
    connect(m_training, &JobRunner::busyChanged, this, &Jobs::trainingChanged);
    connect(m_training, &JobRunner::progressed, this, [this, dataset](const Progress& progress) {
        if (progress.loss)
            emit lossReported(dataset, *progress.loss);
    });
    emit trainingChanged(true);
}

void Jobs::saveModel(const QString& path)
{
    const RunInfo& run = *m_workbench.run();
    if (run.trainedOn)
        return trainAndSaveModel(path);
    start(
        tr("Saving %1").arg(QFileInfo(path).fileName()),
        [run, path](const Context& context, Task& task) {
            const Model model = writeModelOf(run, path, context, task);
            return model.provenance.notes + QStringList(disclosureOf(model));
        },
        [this, path, moved = run.results.front().threshold != 0](const QStringList& notes) {
            const QString saved =
                moved ? tr("The model of this run was saved as %1, with its threshold where you dragged it.")
                      : tr("The model of this run was saved as %1.");
            emit finished(saved.arg(path) + u' ' + notes.join(u' '));
        });
}

void Jobs::checkModel(const QString& path, std::function<void()> then)
{
    start(
        tr("Looking at %1").arg(QFileInfo(path).fileName()),
        [path](const Context&, Task&) {
            readModel(path);
            return true;
        },
        [then = std::move(then)](bool) { then(); });
}

void Jobs::trainAndSaveModel(const QString& path)
{
    const RunInfo& run = *m_workbench.run();
    TrainRequest request{*m_workbench.dataset(), run.settings, m_workbench.flagging()->threshold, path};
    request.settings.detectors = {run.settings.detectors[m_workbench.detector()]};
    m_workbench.flush();
    start(
        tr("Training the model"),
        [request](const Context& context, Task& task) mutable {
            excludeMarkedAttacks(request.settings, request.training, context, task.part(0));
            Model model = trainModel(request, context, task);
            model.provenance.notes += disclosureOf(model);
            return model.provenance;
        },
        [this, path, moved = request.threshold != 0](const Provenance& origin) {
            const QString saved = tr("The model was trained on %1 rows and saved as %2.")
                                      .arg(countText(origin.trainingRows), path);
            const QString caution = tr("Its threshold is moved as far as you dragged it. The model is a new "
                                       "fit, so its rates can differ from those shown.");
            emit finished((QStringList(saved) + (moved ? QStringList(caution) : QStringList()) + origin.notes)
                              .join(u' '));
        });
}

void Jobs::score(const std::variant<ModelInfo, QString>& model, const Source& source)
{
    start(
        tr("Scoring %1").arg(QFileInfo(source.paths.value(0)).fileName()),
        [model, source](const Context& context, Task& task) {
            Workspace workspace(context.workspace);
            const auto* kept = std::get_if<ModelInfo>(&model);
            const Model loaded = kept ? loadModel(workspace, *kept) : readModel(std::get<QString>(model));
            Task reading = task.part(0.2);
            Dataset dataset = Dataset::read(sourceFor(loaded, source), reading);
            reading.report(1);
            Task scoring = task.part(0.8);
            const QString name = kept ? kept->name : QFileInfo(std::get<QString>(model)).fileName();
            return std::pair(scoreDataset(loaded, name, dataset, context, scoring), dataset.table);
        },
        [this](const std::pair<Run, std::shared_ptr<const Table>>& scored) {
            m_workbench.chooseDataset(scored.first.info.testedOn, scored.second);
            m_workbench.chooseRun(scored.first.info.id, scored.first.evaluation);
            emit pageSuggested(PageId::Results);
        });
}

void Jobs::retrain(std::function<void(const Retraining&, const Dataset&)> preview)
{
    m_workbench.flush();
    const RunInfo& run = *m_workbench.run();
    start(
        tr("Retraining with your verdicts"),
        [run, detector = m_workbench.detector(),
         scored = *m_workbench.findDataset(run.testedOn)](const Context& context, Task& task) mutable {
            Retraining retraining = retrainWithVerdicts(run, detector, scored, context, task);
            return std::pair(std::move(retraining), scored);
        },
        [preview = std::move(preview)](const auto& result) { preview(result.first, result.second); });
}

void Jobs::adopt(const Model& model, const QString& name, const Dataset& scored)
{
    start(
        tr("Scoring %1").arg(scored.name),
        [model, name, dataset = scored](const Context& context, Task& task) mutable {
            return scoreDataset(model, name, dataset, context, task);
        },
        [this, scored](const Run& run) {
            if (m_workbench.dataset() != m_workbench.findDataset(scored.id))
                m_workbench.chooseDataset(scored.id, scored.table);
            m_workbench.chooseRun(run.info.id, run.evaluation);
            emit finished(tr("The model is adopted. To use it with flowsieve-cli score, write it to a file "
                             "with “Save model” on the Results page."));
        });
}

void Jobs::attachCaptures(DatasetId dataset, const QStringList& paths)
{
    start(
        tr("Attaching captures"),
        [dataset, paths](const Context& context, Task& task) {
            Workspace workspace(context.workspace, Workspace::Existing, task.stopToken());
            return flowsieve::attachCaptures(workspace, dataset, paths);
        },
        [this](const ImportSummary&) {
            emit finished(tr("The captures are attached. Each row of this log now leads to its packets."));
        });
}

void Jobs::exportFlows(const FlowView& view, const QString& path)
{
    start(
        tr("Exporting to %1").arg(QFileInfo(path).fileName()),
        [view, path](const Context& context, Task& task) {
            return flowsieve::exportFlows(view, path, context, task);
        },
        [this, path](std::size_t rows) {
            emit finished(tr("Exported %Ln rows to %1.", nullptr, static_cast<int>(rows)).arg(path));
        });
}

void Jobs::saveReport(const QString& path)
{
    m_workbench.flush();
    const ReportRequest request{m_workbench.context().workspace, m_workbench.run()->id,
                                m_workbench.detector(), path};
    start(
        tr("Saving %1").arg(QFileInfo(path).fileName()),
        [request](const Context&, Task& task) {
            writeReport(request, task);
            return true;
        },
        [this, path](bool) { emit finished(tr("The report was saved as %1.").arg(path)); });
}

void Jobs::remove(std::variant<DatasetId, RunId> id)
{
    start(
        tr("Deleting"),
        [id](const Context& context, Task& task) {
            Workspace workspace(context.workspace, Workspace::Existing, task.stopToken());
            std::visit([&](auto what) { workspace.remove(what); }, id);
            return true;
        },
        [](bool) {});
}

void Jobs::saveWorkspaceAs(const QString& path)
{
    const QString original = m_workbench.context().workspace;
    if (QFileInfo(path) == QFileInfo(original))
        return;
    m_workbench.flush();
    const JobRunner* saving = start(
        tr("Saving the workspace"),
        [path](const Context& context, Task& task) {
            Workspace(context.workspace, Workspace::Existing, task.stopToken()).copyTo(path);
            return true;
        },
        [this, path, original](bool) {
            try {
                m_workbench.open(path, Workspace::Existing);
                if (isUnnamedWorkspace(original))
                    Workspace::removeFile(original);
                emit finished(tr("The workspace is now %1. Every change is saved as you go.").arg(path));
            } catch (const Error& failure) {
                emit failed(failure.message());
            }
        });
    connect(saving, &JobRunner::busyChanged, this, &Jobs::savingChanged);
    emit savingChanged(true);
}

} // namespace flowsieve
