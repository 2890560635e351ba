// What the window shows: the open workspace, and the data set, run and detector that are chosen in it.
// Pages read from here and follow the signals; they do not know of each other.
#pragma once

#include "core/features/column_profile.h"
#include "core/operations/evaluate.h"
#include "core/workspace/flow_view.h"
#include "core/workspace/models.h"
#include "ui/jobs/job_runner.h"
#include "ui/workbench/open_workspace.h"

#include <set>

namespace flowsieve {

/// What is worked out in the background once a data set is chosen.
struct DatasetDetails
{
    std::size_t inputs = 0;
    std::vector<ColumnProfile> columns;
    std::optional<double> normalRowsPerHour;
};

class Workbench : public QObject
{
    Q_OBJECT

public:
    explicit Workbench(QObject* parent = nullptr);
    ~Workbench() override;

    /// Throws, and keeps the workspace that was open, if `path` cannot be used.
    void open(const QString& path, Workspace::Opening opening);
    bool isOpen() const { return m_file.isOpen(); }
    Context context() const { return {.workspace = m_file.path(), .opening = Workspace::Existing}; }

    /// The GUI thread's own connection, for short reads only.
    Workspace& workspace() const { return m_file.connection(); }

    /// Catches up with what jobs and other programs have added to the workspace or removed from it.
    void refresh();

    /// The same, but only if the number of runs has changed: cheap enough for a timer.
    void lookForRuns();

    /// Those that have been added, as by the command line, and not been chosen since. Oldest first.
    std::vector<const RunInfo*> unseenRuns() const;
    void markRunsAsSeen();

    const std::vector<Dataset>& datasets() const { return m_datasets; }
    const Dataset* findDataset(std::optional<DatasetId> id) const;
    const Dataset* dataset() const { return findDataset(m_dataset); }
    const std::optional<DatasetDetails>& details() const { return m_details; }

    /// Also chooses its latest run. `table` spares loading it.
    void chooseDataset(std::optional<DatasetId> id, std::shared_ptr<const Table> table = {});

    /// Those of the chosen data set, oldest first.
    std::vector<const RunInfo*> runs() const;
    const RunInfo* run() const;
    std::size_t detector() const { return m_detector; }

    /// Of the chosen run; null while it is being loaded.
    const std::shared_ptr<const Evaluation>& evaluation() const { return m_evaluation; }

    /// Of the chosen detector.
    std::optional<Flagging> flagging() const;

    /// Stays with the same detector if the run has it. `evaluation` spares loading it.
    void chooseRun(std::optional<RunId> id, std::shared_ptr<const Evaluation> evaluation = {});
    void chooseDetector(const QString& name);
    void choose(const Flagging& flagging);

    /// moveThreshold() is for every step of a drag; keepThreshold() writes the place to the workspace.
    void moveThreshold(float threshold);
    void keepThreshold();

    void renameRun(RunId id, const QString& name);

    const std::vector<ModelInfo>& models() const { return m_models; }

    /// Stores what was chosen, along with the state of the pages, which workspaceOpened() hands back.
    void keepState(QJsonObject pages);

    /// See OpenWorkspace.
    void writeLater(std::function<void(Workspace&)> write, const QString& loss = {})
    {
        m_file.writeLater(std::move(write), loss);
    }

    /// Returns once every small change has been written.
    void flush() { m_file.flush(); }

signals:
    void workspaceOpened(const QJsonObject& pages);
    void listsChanged();
    void datasetChanged();
    void detailsChanged();
    void runChanged(); ///< Or its detector, or its evaluation has arrived.
    void thresholdMoved();
    void writeFailed(); ///< Comes with failed().
    void failed(const QString& message);

private:
    void findUnseenRuns(const QJsonObject& state);
    void readLists();
    void loadDetails();
    RunInfo* findRun(std::optional<RunId> id);

    OpenWorkspace m_file;
    std::vector<Dataset> m_datasets;
    std::vector<RunInfo> m_runs;
    std::set<RunId> m_unseen;
    std::vector<ModelInfo> m_models;

    std::optional<DatasetId> m_dataset;
    std::optional<DatasetDetails> m_details;
    std::optional<RunId> m_run;
    std::size_t m_detector = 0;
    std::shared_ptr<const Evaluation> m_evaluation;

    JobRunner m_detailsLoader;
    JobRunner m_runLoader;
};

} // namespace flowsieve
