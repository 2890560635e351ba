// The SHA-256 of the files that a data set was read from, as sha256sum prints it.
#pragma once

#include "core/base/task.h"

#include <QDateTime>
#include <QStringList>

#include <map>

namespace flowsieve {

/// By path. A member of an archive stands for the archive. Pipes are left out, and so are files that have
/// changed since `readAt`: their checksum would not be that of the rows.
std::map<QString, QString> checksumsOf(const QStringList& files, const QDateTime& readAt, const Task& task);

} // namespace flowsieve
