// The one error type. Its message is for the user: what is wrong, where, and what to do.
#pragma once

#include <QString>

#include <stdexcept>

namespace flowsieve {

/// Where in the user's input something is.
struct Place
{
    QString file;
    qint64 line = 0; ///< From 1; 0 means the whole file.
};

class Error : public std::runtime_error
{
public:
    explicit Error(const QString& message);
    Error(const Place& place, const QString& message);

    QString message() const { return QString::fromUtf8(what()); }
};

/// What to tell the user about any exception that ended a piece of work.
QString describe(const std::exception& failure);

} // namespace flowsieve
