#include "ui/workbench/commands.h"

#include "core/base/error.h"
#include "ui/data/import_dialog.h"
#include "ui/packets/packets_dialog.h"
#include "ui/theme/text.h"
#include "ui/widgets/row_kind.h"
#include "ui/workbench/workspace_files.h"

#include <QFileInfo>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

namespace flowsieve {

namespace {

Source sourceOf(const QStringList& paths)
{
    Source source{.choicesFolder = choicesFolder(), .dialectFolder = dialectFolder()};
    for (const QString& path : paths)
        source.paths.append(QFileInfo(path).absoluteFilePath());
    return source;
}

FileKind logFiles()
{
    return {Commands::tr("Flow logs and captures (*)")};
}

FileKind workspaceFiles()
{
    return {Commands::tr("Workspaces (*.flowsieve);;All files (*)"), workspaceSuffix};
}

FileKind modelFiles()
{
    return {Commands::tr("Models (*.model);;All files (*)"), "model"};
}

} // namespace

Commands::Commands(Workbench& workbench, Jobs& jobs, QWidget* window)
    : QObject(window)
    , m_workbench(workbench)
    , m_jobs(jobs)
    , m_window(window)
{}

void Commands::start(const QStringList& paths)
{
    const bool isWorkspace = paths.size() == 1 && Workspace::looksLikeOne(paths.first());
    const QString latest = isWorkspace ? paths.first() : recentWorkspaces().value(0);
    // A file from the command line is not added to a named workspace that merely was the last one open.
    const bool resume = !latest.isEmpty() && (isWorkspace || paths.isEmpty() || isUnnamedWorkspace(latest));
    if (const QString missing = missingLastWorkspace(); paths.isEmpty() && !missing.isEmpty()) {
        emit failed(tr("The last workspace, %1, is no longer there, so this is another one. If it was moved, "
                       "open it from its new place.")
                        .arg(missing));
    }
    if (!resume || !openWorkspace(latest, Workspace::Existing))
        newWorkspace();
    if (!isWorkspace && m_workbench.isOpen())
        open(paths);
}

void Commands::open(const QStringList& paths)
{
    if (paths.size() == 1
        && (Workspace::looksLikeOne(paths.first()) || QFileInfo(paths.first()).suffix() == workspaceSuffix))
        openWorkspace(paths.first(), Workspace::Existing);
    else
        import(sourceOf(paths), Asking::IfUnknown);
}

void Commands::askForFiles()
{
    open(askForFilesToOpen(m_window, tr("Open flow logs or captures"), logFiles()));
}

void Commands::askForFolder()
{
    open(askForFolderToOpen(m_window, tr("Open a folder of flow logs or captures")));
}

void Commands::importWithOptions()
{
    import(sourceOf(askForFilesToOpen(m_window, tr("Open flow logs or captures"), logFiles())),
           Asking::Always);
}

void Commands::importAgain()
{
    const ImportSummary summary = m_workbench.dataset()->summary;
    const QFileInfo first(summary.paths.first());
    Source source =
        sourceOf(first.exists()
                     ? summary.paths
                     : askForFilesToOpen(m_window, tr("Where is %1 now?").arg(first.fileName()), logFiles()));
    for (const QString& rule : summary.attackRules)
        source.attackRules.push_back(AttackRule::parse(rule));
    if (summary.capture) {
        source.capture = summary.capture->options;
        if (summary.files.size() == 1)
            source.labelFiles = summary.capture->labelFiles;
    }
    import(source, Asking::Always);
}

void Commands::import(const Source& source, Asking asking)
{
    if (source.paths.isEmpty())
        return;
    const auto ask = [this, source] {
        auto* dialog = new ImportDialog(source, m_window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this, [this, dialog] { m_jobs.import(dialog->source()); });
        dialog->open();
    };
    if (asking == Asking::Always)
        ask();
    else
        m_jobs.importIfKnown(source, ask);
}

void Commands::newWorkspace()
{
    openWorkspace(newUnnamedWorkspace(), Workspace::CreateIfMissing);
}

void Commands::askForWorkspace()
{
    if (const QString path = askForFileToOpen(m_window, tr("Open a workspace"), workspaceFiles());
        !path.isEmpty())
        openWorkspace(path, Workspace::Existing);
}

bool Commands::requireIdle()
{
    if (m_jobs.isBusy())
        emit failed(tr("Something is still running in this workspace. Wait for it, or cancel it."));
    return !m_jobs.isBusy();
}

bool Commands::mayLeaveWorkspace()
{
    if (!requireIdle())
        return false;
    emit leavingWorkspace();
    return true;
}

bool Commands::openWorkspace(const QString& path, Workspace::Opening opening)
{
    if (!mayLeaveWorkspace())
        return false;
    try {
        m_workbench.open(path, opening);
        return true;
    } catch (const Error& failure) {
        emit failed(failure.message());
        return false;
    }
}

void Commands::saveWorkspaceAs()
{
    const QString path =
        askForFileToSave(m_window, tr("Save the workspace as"), workspaceFiles(), tr("workspace"));
    if (!path.isEmpty() && mayLeaveWorkspace())
        m_jobs.saveWorkspaceAs(path);
}

void Commands::attachCaptures()
{
    const DatasetId dataset = m_workbench.dataset()->id.value();
    if (const QStringList paths = askForCapturesToAttach(m_window); !paths.isEmpty())
        m_jobs.attachCaptures(dataset, paths);
}

void Commands::saveModel()
{
    const Flagging chosen = m_workbench.flagging().value();
    const QString path = askForFileToSave(m_window, tr("Save a model of %1").arg(chosen.detector),
                                          modelFiles(), chosen.detector);
    if (!path.isEmpty() && m_workbench.flagging() == chosen) // a job may have finished meanwhile
        m_jobs.saveModel(path);
}

void Commands::exportFlows(const FlowView& view)
{
    const QString path = askForFileToSave(
        m_window, tr("Export these rows"), {tr("CSV files (*.csv);;JSON Lines for a SIEM (*.jsonl)"), "csv"},
        holdsPackets(m_workbench.findDataset(view.dataset)) ? tr("packets") : tr("flows"));
    if (!path.isEmpty())
        m_jobs.exportFlows(view, path);
}

void Commands::saveReport(const FileKind& kind)
{
    if (!m_workbench.run()) {
        emit failed(tr("A report is about a run. Train a detector, or score files with a model, first."));
        return;
    }
    const QString path = askForFileToSave(m_window, tr("Save a report"), kind, tr("report"));
    if (!path.isEmpty() && m_workbench.run())
        m_jobs.saveReport(path);
}

bool Commands::confirmDeleting(const QString& question) const
{
    QMessageBox box(QMessageBox::Question, tr("Delete"), question, QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* confirm = box.addButton(tr("Delete"), QMessageBox::DestructiveRole);
    box.exec();
    return box.clickedButton() == confirm;
}

void Commands::removeDataset()
{
    const Dataset dataset = *m_workbench.dataset();
    if (requireIdle()
        && confirmDeleting(tr("Delete %1 from the workspace, with every run that used it? The file that it "
                              "was read from stays.")
                               .arg(dataset.name)))
        m_jobs.remove(dataset.id.value());
}

void Commands::removeRun()
{
    const RunInfo run = *m_workbench.run();
    if (confirmDeleting(tr("Delete %1 and its scores?").arg(run.name)))
        m_jobs.remove(run.id);
}

void Commands::renameRun()
{
    const RunInfo run = *m_workbench.run();
    const QString name =
        QInputDialog::getText(m_window, tr("Rename the run"), tr("Name:"), QLineEdit::Normal, run.name)
            .simplified();
    if (!name.isEmpty())
        m_workbench.renameRun(run.id, name);
}

void Commands::scoreWith(const std::variant<ModelInfo, QString>& model)
{
    if (const QStringList paths = askForFilesToOpen(m_window, tr("Choose the traffic to score"), logFiles());
        !paths.isEmpty())
        m_jobs.score(model, sourceOf(paths));
}

void Commands::keepRecentWorkspacesIn(QMenu* menu)
{
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const QString& path : recentWorkspaces()) {
            const QString name = isUnnamedWorkspace(path) ? QFileInfo(path).completeBaseName() : path;
            menu->addAction(withoutMnemonics(name), this,
                            [this, path] { openWorkspace(path, Workspace::Existing); })
                ->setEnabled(path != m_workbench.context().workspace);
        }
    });
}

void Commands::keepModelsIn(QMenu* menu)
{
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const ModelInfo& model : m_workbench.models()) {
            const QString made = QLocale().toString(model.created.toLocalTime(), QLocale::ShortFormat);
            menu->addAction(withoutMnemonics(tr("%1 (%2, %3)").arg(model.name, model.detector, made)), this,
                            [this, model] { scoreWith(model); });
        }
        menu->addSeparator();
        menu->addAction(tr("A model file…"), this, [this] {
            if (const QString path = askForFileToOpen(m_window, tr("Choose a model"), modelFiles());
                !path.isEmpty())
                m_jobs.checkModel(path, [this, path] { scoreWith(path); });
        });
    });
}

} // namespace flowsieve
