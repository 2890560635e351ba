// The long things that the user can ask for. Each calls one operation, and brings its result to the
// workbench.
#pragma once

#include "core/operations/retrain.h"
#include "ui/workbench/workbench.h"

#include <QPointer>

namespace flowsieve {

enum class PageId { Data, Train, Results, Compare, Alerts };

class Jobs : public QObject
{
    Q_OBJECT

public:
    explicit Jobs(Workbench& workbench, QObject* parent = nullptr);

    void import(const Source& source);

    /// Imports a known kind of log, or a table whose roles were chosen before. For any other, and for
    /// a capture with too few flows to learn from, calls `ask`.
    void importIfKnown(const Source& source, std::function<void()> ask);

    /// Imports simulated traffic, and trains on it with the defaults.
    void trySample();

    /// On the chosen data set. There is one training at a time. Without `showOn`, the result picks its page.
    void train(const Settings& settings, std::optional<DatasetId> testOn, const QString& runName = {},
               std::optional<PageId> showOn = {});
    bool isTraining() const { return m_training && m_training->isBusy(); }

    /// Writes the model that scored the chosen run, or else trains the chosen detector without folds.
    void saveModel(const QString& path);

    /// Calls `then` if the file is a model that can be used.
    void checkModel(const QString& path, std::function<void()> then);

    /// The model is one of the workspace, or the path of a model file.
    void score(const std::variant<ModelInfo, QString>& model, const Source& source);

    /// Trains the chosen detector of the chosen run again with the verdicts. `preview` decides on adopt().
    void retrain(std::function<void(const Retraining&, const Dataset& scored)> preview);
    void adopt(const Model& model, const QString& name, const Dataset& scored);

    void attachCaptures(DatasetId dataset, const QStringList& paths);

    void exportFlows(const FlowView& view, const QString& path);

    /// On the chosen detector of the chosen run.
    void saveReport(const QString& path);

    void remove(std::variant<DatasetId, RunId> id);

    /// Copies the workspace, and goes on in the copy.
    void saveWorkspaceAs(const QString& path);

    /// The titles of the jobs that are under way.
    QStringList running() const;
    bool isBusy() const { return !running().isEmpty(); }
    void cancelAll();

signals:
    void started(const QString& title, flowsieve::JobRunner* runner);
    void settingsChosen(const flowsieve::Settings& settings, std::optional<flowsieve::DatasetId> testOn);
    void trainingChanged(bool training);
    void lossReported(flowsieve::DatasetId dataset, const flowsieve::LossPoint& point);

    /// While this is true the workspace must not be changed: the change would be missing from its copy.
    void savingChanged(bool saving);

    /// There is something new to see on this page.
    void pageSuggested(flowsieve::PageId page);
    void finished(const QString& message); ///< Or was cancelled.
    void failed(const QString& message);

private:
    template <typename Work, typename Done>
    JobRunner* start(const QString& title, Work work, Done done);

    void trainAndSaveModel(const QString& path);
    void importWith(const QString& title, std::function<Dataset(Task&)> read, std::function<void()> then);

    Workbench& m_workbench;
    QPointer<JobRunner> m_training;
};

} // namespace flowsieve
