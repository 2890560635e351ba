#include "core/workspace/sqlite.h"

#include "core/base/task.h"
#include "core/base/tr.h"
#include "core/workspace/file_locks.h"
#include "core/workspace/format.h"

#include <QFileInfo>
#include <QJsonDocument>

#include <sqlite3.h>

namespace flowsieve {

namespace {

/// SQLite calls only some of the ways to run out of space by their name.
int causeOfFailure(sqlite3* database)
{
    const int code = sqlite3_errcode(database);
    const int system = sqlite3_system_errno(database);
    const bool isOfSystem = code == SQLITE_IOERR || code == SQLITE_CANTOPEN;
    const bool isFull =
        system == ENOSPC || system == EDQUOT || sqlite3_extended_errcode(database) == SQLITE_IOERR_SHMSIZE;
    return isOfSystem && isFull ? SQLITE_FULL : code;
}

[[noreturn]] void throwFailure(sqlite3* database, const QString& path)
{
    switch (causeOfFailure(database)) {
    case SQLITE_INTERRUPT:
        throw Cancelled();
    case SQLITE_NOMEM:
        throw std::bad_alloc();
    case SQLITE_NOTADB:
        throw Error({path}, Tr::tr("This is not a FlowSieve workspace."));
    case SQLITE_CORRUPT:
        throw damagedWorkspace(path);
    case SQLITE_CANTOPEN:
        if (!QFileInfo::exists(path))
            throw Error({path}, Tr::tr("The workspace is not there."));
        [[fallthrough]];
    case SQLITE_READONLY:
        throw Error({path},
                    Tr::tr("The workspace or its folder is read-only. Copy it to where you may write."));
    case SQLITE_FULL:
        throw Error({path},
                    Tr::tr("The disk is full. The workspace keeps everything that was finished before."));
    case SQLITE_BUSY:
        throw Error({path},
                    Tr::tr("Another program is holding the workspace locked. Close it and try again."));
    default:
        throw Error(
            {path},
            Tr::tr("The workspace cannot be used: %1.").arg(QString::fromUtf8(sqlite3_errmsg(database))));
    }
}

void checkResult(sqlite3* database, int result)
{
    if (result != SQLITE_OK && result != SQLITE_ROW && result != SQLITE_DONE)
        throwFailure(database, QString::fromUtf8(sqlite3_db_filename(database, "main")));
}

SqlValue sqlValueIn(sqlite3_value* cell)
{
    switch (sqlite3_value_type(cell)) {
    case SQLITE_INTEGER:
        return qint64{sqlite3_value_int64(cell)};
    case SQLITE_FLOAT:
        return sqlite3_value_double(cell);
    case SQLITE_TEXT: {
        const auto* text = reinterpret_cast<const char*>(sqlite3_value_text(cell));
        return std::string_view(text, sqlite3_value_bytes(cell));
    }
    case SQLITE_BLOB: {
        const auto* data = static_cast<const char*>(sqlite3_value_blob(cell));
        return QByteArrayView(data, sqlite3_value_bytes(cell));
    }
    default:
        return {};
    }
}

template <Database::ResultKind Kind>
void callFunction(sqlite3_context* context, int /*count*/, sqlite3_value** arguments)
{
    try {
        const auto function = reinterpret_cast<Database::Function>(sqlite3_user_data(context));
        const std::string result = function(sqlValueIn(arguments[0]));
        if (result.empty())
            sqlite3_result_null(context);
        else if (Kind == Database::Text)
            sqlite3_result_text64(context, result.data(), result.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
        else
            sqlite3_result_blob64(context, result.data(), result.size(), SQLITE_TRANSIENT);
    } catch (const std::bad_alloc&) {
        sqlite3_result_error_nomem(context);
    }
}

} // namespace

QString quotedName(QString name)
{
    return u'"' + name.replace(u'"', QLatin1String("\"\"")).replace(QChar::Null, u' ') + u'"';
}

Statement::Statement(Handle handle)
    : m_handle(std::move(handle))
{}

void Statement::check(int result) const
{
    checkResult(sqlite3_db_handle(m_handle.get()), result);
}

void Statement::bindView(int index, const SqlValue& value)
{
    sqlite3_stmt* statement = m_handle.get();
    int result = SQLITE_OK;
    if (const auto* whole = std::get_if<qint64>(&value))
        result = sqlite3_bind_int64(statement, index, *whole);
    else if (const auto* number = std::get_if<double>(&value))
        result = sqlite3_bind_double(statement, index, *number);
    else if (const auto* text = std::get_if<std::string_view>(&value))
        result =
            sqlite3_bind_text64(statement, index, text->data(), text->size(), SQLITE_STATIC, SQLITE_UTF8);
    else if (const auto* bytes = std::get_if<QByteArrayView>(&value))
        result = sqlite3_bind_blob64(statement, index, bytes->data(), bytes->size(), SQLITE_STATIC);
    else
        result = sqlite3_bind_null(statement, index);
    if (result != SQLITE_OK)
        check(result);
}

void Statement::bind(int index, const QString& text)
{
    const QByteArray utf8 = text.toUtf8();
    check(sqlite3_bind_text64(m_handle.get(), index, utf8.constData(), utf8.size(), SQLITE_TRANSIENT,
                              SQLITE_UTF8));
}

void Statement::bind(int index, const QByteArray& bytes)
{
    check(sqlite3_bind_blob64(m_handle.get(), index, bytes.constData(), bytes.size(), SQLITE_TRANSIENT));
}

void Statement::bind(int index, const QJsonObject& json)
{
    bind(index, QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact)));
}

bool Statement::next()
{
    const int result = sqlite3_step(m_handle.get());
    check(result);
    return result == SQLITE_ROW;
}

void Statement::run()
{
    while (next()) {
    }
    reset();
}

void Statement::reset()
{
    sqlite3_reset(m_handle.get());
}

SqlValue Statement::value(int column) const
{
    return sqlValueIn(sqlite3_column_value(m_handle.get(), column));
}

bool Statement::isNull(int column) const
{
    return sqlite3_column_type(m_handle.get(), column) == SQLITE_NULL;
}

qint64 Statement::integer(int column) const
{
    return sqlite3_column_int64(m_handle.get(), column);
}

double Statement::real(int column) const
{
    return sqlite3_column_double(m_handle.get(), column);
}

QString Statement::text(int column) const
{
    return QString::fromUtf8(bytes(column));
}

QByteArray Statement::bytes(int column) const
{
    const auto* data = static_cast<const char*>(sqlite3_column_blob(m_handle.get(), column));
    return {data, sqlite3_column_bytes(m_handle.get(), column)};
}

QJsonObject Statement::json(int column) const
{
    return QJsonDocument::fromJson(bytes(column)).object();
}

Database::Database(const QString& path, Opening opening)
    : m_handle(nullptr, sqlite3_close_v2)
{
    const int flags =
        SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (opening == CreateIfMissing ? SQLITE_OPEN_CREATE : 0);
    makeSqliteLocksLast();
    sqlite3* handle = nullptr;
    // An absolute path is never taken for ":memory:" or a URI.
    const int result =
        sqlite3_open_v2(QFileInfo(path).absoluteFilePath().toUtf8().constData(), &handle, flags, nullptr);
    m_handle.reset(handle);
    if (result != SQLITE_OK)
        throwFailure(handle, path);

    constexpr int lockWaitMilliseconds = 30'000;
    constexpr int instructionsBetweenChecks = 10'000;
    sqlite3_busy_timeout(handle, lockWaitMilliseconds);
    sqlite3_progress_handler(
        handle, instructionsBetweenChecks,
        [](void* stop) { return static_cast<int>(static_cast<std::stop_token*>(stop)->stop_requested()); },
        &m_stop);
    // A workspace may come from anyone, so nothing in its schema gets to run.
    for (const int feature : {SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_ENABLE_TRIGGER,
                              SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_DQS_DML})
        sqlite3_db_config(handle, feature, 0, nullptr);
    sqlite3_drop_modules(handle, nullptr);
    runScript("PRAGMA ignore_check_constraints = ON");
}

void Database::addFunction(const char* name, ResultKind kind, Function function)
{
    checkResult(m_handle.get(),
                sqlite3_create_function(
                    m_handle.get(), name, 1, SQLITE_UTF8 | SQLITE_DETERMINISTIC | SQLITE_DIRECTONLY,
                    reinterpret_cast<void*>(function),
                    kind == Text ? callFunction<Text> : callFunction<Bytes>, nullptr, nullptr));
}

Statement Database::prepare(const QString& sql)
{
    sqlite3_stmt* handle = nullptr;
    checkResult(m_handle.get(),
                sqlite3_prepare_v2(m_handle.get(), sql.toUtf8().constData(), -1, &handle, nullptr));
    return Statement({handle, sqlite3_finalize});
}

qint64 Database::integer(const QString& sql)
{
    Statement statement = prepare(sql);
    return statement.next() ? statement.integer(0) : 0;
}

void Database::runScript(const char* sql)
{
    checkResult(m_handle.get(), sqlite3_exec(m_handle.get(), sql, nullptr, nullptr, nullptr));
}

qint64 Database::lastInsertedId() const
{
    return sqlite3_last_insert_rowid(m_handle.get());
}

QString Database::path() const
{
    return QString::fromUtf8(sqlite3_db_filename(m_handle.get(), "main"));
}

std::stop_token Database::stopWith(std::stop_token stop)
{
    return std::exchange(m_stop, std::move(stop));
}

Transaction::Transaction(Database& database, Kind kind)
    : m_database(database)
{
    m_database.runScript(kind == Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction()
{
    if (sqlite3* handle = m_database.m_handle.get(); !sqlite3_get_autocommit(handle)) {
        const std::stop_token stop = m_database.stopWith({});
        sqlite3_exec(handle, "ROLLBACK", nullptr, nullptr, nullptr);
        m_database.stopWith(stop);
    }
}

void Transaction::commit()
{
    m_database.runScript("COMMIT");
}

} // namespace flowsieve
