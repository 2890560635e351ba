#include "ui/workbench/open_workspace.h"

#include "core/base/error.h"
#include "core/workspace/runs.h"
#include "core/workspace/soundness.h"
#include "ui/workbench/workspace_files.h"

#include <QFileInfo>

namespace flowsieve {

namespace {

constexpr QLatin1String windowStateKey("window");

} // namespace

OpenWorkspace::OpenWorkspace()
{
    m_writes.setMaxThreadCount(1);
    connect(this, &OpenWorkspace::writeFailed, this, &OpenWorkspace::saveJournalIfMoved);
}

void OpenWorkspace::close()
{
    emit closing();
    flush();
    saveJournalIfMoved();
    bool isLitter = false;
    try {
        isLitter = isOpen() && isUnnamedWorkspace(m_path) && m_workspace->isEmpty();
    } catch (const Error& failure) {
        qInfo("%s", failure.what()); // in doubt, the file stays
    }
    m_workspace.reset();
    if (isLitter)
        Workspace::removeFile(m_path);
}

bool OpenWorkspace::hasMoved() const
{
    return isOpen() && !QFileInfo::exists(m_path);
}

void OpenWorkspace::saveJournalIfMoved()
{
    try {
        if (hasMoved())
            m_workspace->runScript("PRAGMA wal_checkpoint(TRUNCATE)");
    } catch (const Error& failure) {
        emit failed(failure.message());
    }
}

QJsonObject OpenWorkspace::open(const QString& path, Workspace::Opening opening)
{
    flush();
    saveJournalIfMoved();
    requireSoundWorkspace(path);
    auto opened = std::make_unique<Workspace>(path, opening);
    QJsonObject state = opened->state(windowStateKey);
    listRuns(*opened); // throws now, while the old workspace is still open, if the runs cannot be read

    if (hasMoved()) {
        // It may be the same file, and would then go on sharing the journal's index under the old name.
        opened.reset();
        close();
        opened = std::make_unique<Workspace>(path);
    } else if (QFileInfo(path) != QFileInfo(m_path)) {
        close();
    }
    m_workspace = std::move(opened);
    m_path = QFileInfo(path).absoluteFilePath();
    rememberWorkspace(m_path);
    writeLater([](Workspace& workspace) { workspace.clearAbandoned(); });
    return state;
}

void OpenWorkspace::keepState(const QJsonObject& state)
{
    if (isOpen() && !hasMoved())
        writeLater([state](Workspace& workspace) { workspace.setState(windowStateKey, state); });
}

void OpenWorkspace::writeLater(std::function<void(Workspace&)> write, const QString& loss)
{
    m_writes.start([this, path = m_path, loss, write = std::move(write)] {
        try {
            Workspace workspace(path);
            write(workspace);
        } catch (const std::exception& failure) {
            emit writeFailed();
            emit failed((loss.isEmpty() ? tr("A change was not saved.") : loss) + u' ' + describe(failure));
        }
    });
}

} // namespace flowsieve
