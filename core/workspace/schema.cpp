#include "core/workspace/schema.h"

#include "core/workspace/format.h"

namespace flowsieve {

namespace {

// A row with an `owner` is still being written by that process, and is not shown.
constexpr const char* tables = R"(
CREATE TABLE datasets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    summary TEXT NOT NULL,
    owner TEXT);
CREATE TABLE columns (
    dataset INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    sql_name TEXT NOT NULL,
    role TEXT NOT NULL,
    meaning TEXT NOT NULL,
    PRIMARY KEY (dataset, position));
CREATE TABLE files (
    dataset INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
    position INTEGER NOT NULL,
    path TEXT NOT NULL,
    PRIMARY KEY (dataset, position));
CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    created TEXT NOT NULL,
    trained_on INTEGER REFERENCES datasets,
    tested_on INTEGER NOT NULL REFERENCES datasets,
    settings TEXT NOT NULL,
    details TEXT NOT NULL,
    owner TEXT);
CREATE TABLE results (
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    detector TEXT NOT NULL,
    threshold REAL NOT NULL,
    measures TEXT NOT NULL,
    PRIMARY KEY (run, detector));
CREATE TABLE stages (
    key TEXT PRIMARY KEY,
    content BLOB NOT NULL);
CREATE TABLE run_stages (
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    key TEXT NOT NULL,
    PRIMARY KEY (run, key)) WITHOUT ROWID;
CREATE TABLE models (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    created TEXT NOT NULL,
    detector TEXT NOT NULL,
    content BLOB NOT NULL);
CREATE TABLE verdicts (
    flow INTEGER PRIMARY KEY, -- the _flow of a row in any data table
    verdict TEXT NOT NULL,
    note TEXT NOT NULL,
    decided TEXT NOT NULL);
CREATE TABLE filters (
    use TEXT NOT NULL,
    text TEXT NOT NULL,
    name TEXT NOT NULL,
    decided TEXT NOT NULL,
    UNIQUE (use, text));
CREATE TABLE state (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL);
)";

void createTables(Database& database)
{
    database.runScript("PRAGMA page_size = 16384; PRAGMA auto_vacuum = INCREMENTAL");
    Transaction transaction(database);
    if (!isBlank(database)) // another process was quicker
        return;
    database.runScript(tables);
    markAsWorkspace(database);
    transaction.commit();
}

} // namespace

QString dataTable(DatasetId dataset)
{
    return QStringLiteral("data_%1").arg(static_cast<qint64>(dataset));
}

QString scoreTable(RunId run)
{
    return QStringLiteral("scores_%1").arg(static_cast<qint64>(run));
}

void ensureSchema(Database& database, const QString& path, Database::Opening opening)
{
    if (opening == Database::CreateIfMissing && isBlank(database))
        createTables(database);
    requireKnownFormat(database, path);
    database.runScript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;"
                       "PRAGMA journal_size_limit = 67108864");
}

} // namespace flowsieve
