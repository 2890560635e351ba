// The workspace file that the window has open: its connection, and the small writes on their way into it.
#pragma once

#include "core/workspace/workspace.h"

#include <QJsonObject>
#include <QThreadPool>

namespace flowsieve {

class OpenWorkspace : public QObject
{
    Q_OBJECT

public:
    OpenWorkspace();

    /// Returns what keepState() has stored. Throws, and keeps the file that was open, if `path` cannot be
    /// used.
    QJsonObject open(const QString& path, Workspace::Opening opening);

    /// Removes the file if it is empty and has no name.
    void close();

    bool isOpen() const { return m_workspace != nullptr; }
    const QString& path() const { return m_path; }
    Workspace& connection() const { return *m_workspace; }

    void keepState(const QJsonObject& state);

    /// Small writes go to a thread of their own, in order: the lock may be held by an import. If one fails,
    /// `loss` leads the message.
    void writeLater(std::function<void(Workspace&)> write, const QString& loss = {});
    void flush() { m_writes.waitForDone(); }

    /// The latest changes are in a journal that stays behind when the file is moved. Only a connection that
    /// was open before still reaches both.
    void saveJournalIfMoved();

signals:
    void closing();
    void writeFailed(); ///< Comes with failed().
    void failed(const QString& message);

private:
    bool hasMoved() const;

    QString m_path;
    std::unique_ptr<Workspace> m_workspace;
    QThreadPool m_writes;
};

} // namespace flowsieve
