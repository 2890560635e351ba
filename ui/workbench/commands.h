// What menus and buttons offer: each asks what it needs to know, and then starts a job.
#pragma once

#include "ui/widgets/file_dialogs.h"
#include "ui/workbench/jobs.h"

class QMenu;

namespace flowsieve {

class Commands : public QObject
{
    Q_OBJECT

public:
    /// Dialogs belong to `window`.
    Commands(Workbench& workbench, Jobs& jobs, QWidget* window);

    /// What the program was started with. Without paths, it goes on where the user left off.
    void start(const QStringList& paths);

    /// A workspace, or the files and folders of one data set.
    void open(const QStringList& paths);

    void askForFiles();
    void askForFolder();

    /// Always shows the import dialog, which otherwise appears only for a table of unknown kind.
    void importWithOptions();

    /// The same for the files of the chosen data set, starting from how they were read.
    void importAgain();

    void newWorkspace();
    void askForWorkspace();
    void saveWorkspaceAs();

    void attachCaptures();
    void saveModel();
    void exportFlows(const FlowView& view);
    void saveReport(const FileKind& kind);
    void removeDataset();
    void removeRun();
    void renameRun();

    // Each refills its menu whenever that is about to be shown.
    void keepRecentWorkspacesIn(QMenu* menu);
    void keepModelsIn(QMenu* menu);

signals:
    /// The last chance to store the state of the pages.
    void leavingWorkspace();
    void failed(const QString& message);

private:
    enum class Asking { IfUnknown, Always };

    void import(const Source& source, Asking asking);
    void scoreWith(const std::variant<ModelInfo, QString>& model);
    bool openWorkspace(const QString& path, Workspace::Opening opening);
    bool requireIdle(); ///< Tells the user if a job is running.
    bool mayLeaveWorkspace();
    bool confirmDeleting(const QString& question) const;

    Workbench& m_workbench;
    Jobs& m_jobs;
    QWidget* m_window;
};

} // namespace flowsieve
