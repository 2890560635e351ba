// SQLite's C interface behind RAII. Failures are thrown as Error, and an interrupted query as Cancelled.
#pragma once

#include <QJsonObject>
#include <QString>

#include <memory>
#include <stop_token>
#include <string_view>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

namespace flowsieve {

/// A value in a table. Text and bytes are only viewed, never owned.
using SqlValue = std::variant<std::monostate, qint64, double, std::string_view, QByteArrayView>;

/// A name from outside, made safe to stand in SQL.
QString quotedName(QString name);

class Statement
{
public:
    /// Sets a parameter, counted from 1. What `value` views must stay as it is until the statement has run.
    void bindView(int index, const SqlValue& value);

    /// Starts again with copies of these as the parameters.
    template <typename... Values>
    Statement& with(const Values&... values)
    {
        reset();
        [[maybe_unused]] int index = 0;
        (bind(++index, values), ...);
        return *this;
    }

    /// Moves to the next row, if there is one.
    bool next();
    void run();
    void reset();

    // Columns of the current row, counted from 0. Views last until the next row.
    SqlValue value(int column) const;
    bool isNull(int column) const;
    qint64 integer(int column) const;
    double real(int column) const;
    QString text(int column) const;
    QByteArray bytes(int column) const;
    QJsonObject json(int column) const;

    template <typename Id>
    std::optional<Id> id(int column) const
    {
        return isNull(column) ? std::nullopt : std::optional(static_cast<Id>(integer(column)));
    }

private:
    friend class Database;
    using Handle = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;
    explicit Statement(Handle handle);

    void bind(int index, const QString& text);
    void bind(int index, const QByteArray& bytes);
    void bind(int index, const QJsonObject& json);
    void bind(int index, double number) { bindView(index, number); }

    template <typename Whole>
        requires std::is_integral_v<Whole> || std::is_enum_v<Whole>
    void bind(int index, Whole number)
    {
        bindView(index, static_cast<qint64>(number));
    }

    template <typename Value>
    void bind(int index, const std::optional<Value>& value)
    {
        value ? bind(index, *value) : bindView(index, {});
    }

    void check(int result) const;

    Handle m_handle;
};

/// One connection, for one thread at a time.
class Database
{
    Q_DISABLE_COPY_MOVE(Database)

public:
    enum Opening { Existing, CreateIfMissing };
    Database(const QString& path, Opening opening);

    Statement prepare(const QString& sql);

    template <typename... Values>
    Statement query(const QString& sql, const Values&... values)
    {
        return std::move(prepare(sql).with(values...));
    }

    template <typename... Values>
    void run(const QString& sql, const Values&... values)
    {
        query(sql, values...).run();
    }

    /// The first column of the first row; 0 if there is none.
    qint64 integer(const QString& sql);

    /// Several statements without parameters.
    void runScript(const char* sql);

    qint64 lastInsertedId() const;
    QString path() const;

    /// Lets queries call `function`, whose result is text or bytes as `kind` says, or NULL if it is empty.
    enum ResultKind { Text, Bytes };
    using Function = std::string (*)(const SqlValue& argument);
    void addFunction(const char* name, ResultKind kind, Function function);

    /// From now on, long queries end with Cancelled once `stop` is requested. Returns the token before.
    std::stop_token stopWith(std::stop_token stop);

private:
    friend class Transaction;

    std::stop_token m_stop;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_handle;
};

/// Rolls back unless it is committed.
class Transaction
{
    Q_DISABLE_COPY_MOVE(Transaction)

public:
    enum Kind { Read, Write };
    explicit Transaction(Database& database, Kind kind = Write);
    ~Transaction();

    void commit();

private:
    Database& m_database;
};

} // namespace flowsieve
