#include "core/workspace/workspace.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/workspace/filtering.h"

#include <QFileInfo>
#include <QSysInfo>
#include <QTemporaryDir>

#include <csignal>
#include <filesystem>

namespace flowsieve {

namespace {

void removeJournal(const QString& path)
{
    for (const char* suffix : {"-wal", "-shm"})
        QFile::remove(path + suffix);
}

bool isGone(const QString& owner)
{
    const bool onThisMachine = owner.section(u' ', 1) == QSysInfo::machineHostName();
    return onThisMachine && kill(owner.section(u' ', 0, 0).toInt(), 0) != 0 && errno == ESRCH;
}

template <typename Id>
std::vector<Id> idsOf(Statement statement)
{
    std::vector<Id> ids;
    while (statement.next())
        ids.push_back(static_cast<Id>(statement.integer(0)));
    return ids;
}

template <typename Id>
void removeAbandoned(Workspace& workspace, const QString& table)
{
    std::vector<Id> abandoned;
    for (Statement pending = workspace.query("SELECT id, owner FROM " + table + " WHERE owner IS NOT NULL");
         pending.next();) {
        if (isGone(pending.text(1)))
            abandoned.push_back(static_cast<Id>(pending.integer(0)));
    }
    for (const Id id : abandoned)
        workspace.remove(id);
}

} // namespace

Workspace::Workspace(const QString& path, Opening opening, std::stop_token stop)
    : Database(path, opening)
{
    addFilterFunctions(*this);
    ensureSchema(*this, path, opening);
    stopWith(std::move(stop));
}

bool Workspace::looksLikeOne(const QString& path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.read(15) == "SQLite format 3";
}

void Workspace::removeFile(const QString& path)
{
    QFile::remove(path);
    removeJournal(path);
}

bool Workspace::isEmpty()
{
    return integer("SELECT (SELECT count(*) FROM datasets) + (SELECT count(*) FROM models)") == 0;
}

QJsonObject Workspace::state(const QString& key)
{
    Statement found = query("SELECT value FROM state WHERE key = ?", key);
    return found.next() ? found.json(0) : QJsonObject();
}

void Workspace::setState(const QString& key, const QJsonObject& value)
{
    run("INSERT OR REPLACE INTO state VALUES (?, ?)", key, value);
}

void Workspace::copyTo(const QString& path)
{
    if (QFileInfo(path).size() > 0 && !looksLikeOne(path))
        throw Error({path}, Tr::tr("This file is not a workspace, and stays as it is. Choose another name."));
    const QTemporaryDir beside(QFileInfo(path).absoluteFilePath());
    if (!beside.isValid())
        throw Error({path}, Tr::tr("Cannot write here: %1.").arg(beside.errorString()));
    const QString copy = beside.filePath("workspace");
    run("VACUUM INTO ?", copy);
    removeJournal(path); // that of the file which is replaced would be applied to the new one
    std::error_code failure;
    std::filesystem::rename(copy.toStdU16String(), path.toStdU16String(), failure);
    if (failure)
        throw Error({path}, Tr::tr("Cannot write here: %1.").arg(QString::fromStdString(failure.message())));
}

void Workspace::clearAbandoned()
{
    removeAbandoned<RunId>(*this, "runs");
    removeAbandoned<DatasetId>(*this, "datasets");
}

void Workspace::deleteRun(RunId id)
{
    run("DROP TABLE IF EXISTS " + scoreTable(id));
    run("DELETE FROM runs WHERE id = ?", id);
}

void Workspace::commitRemoval(Transaction& transaction)
{
    run("DELETE FROM stages WHERE key NOT IN (SELECT key FROM run_stages)");
    run("PRAGMA incremental_vacuum");
    transaction.commit();
}

void Workspace::remove(RunId id)
{
    Transaction transaction(*this);
    deleteRun(id);
    commitRemoval(transaction);
}

void Workspace::remove(DatasetId dataset)
{
    Transaction transaction(*this);
    for (const RunId id :
         idsOf<RunId>(query("SELECT id FROM runs WHERE ? IN (trained_on, tested_on)", dataset)))
        deleteRun(id);
    run("DROP TABLE IF EXISTS " + dataTable(dataset));
    run("DELETE FROM datasets WHERE id = ?", dataset);
    commitRemoval(transaction);
}

QString Workspace::owner()
{
    return QString::number(QCoreApplication::applicationPid()) + u' ' + QSysInfo::machineHostName();
}

void Workspace::writeInBatches(std::size_t count, Task& task, const std::function<void(std::size_t)>& insert)
{
    constexpr std::size_t rowsPerBatch = 50'000;
    for (std::size_t first = 0; first < count; first += rowsPerBatch) {
        task.report(static_cast<double>(first) / static_cast<double>(count));
        Transaction transaction(*this);
        for (std::size_t index = first; index < std::min(first + rowsPerBatch, count); ++index)
            insert(index);
        transaction.commit();
    }
}

void Workspace::cleanUp(const std::function<void()>& removal)
{
    const std::stop_token stop = stopWith({});
    try {
        removal();
    } catch (const Error& failure) {
        // It stays hidden, and clearAbandoned() takes it later. The user needs to hear of the first failure.
        qInfo("%s", failure.what());
    }
    stopWith(stop);
}

} // namespace flowsieve
