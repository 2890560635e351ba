// What marks an SQLite file as a workspace, and of which version.
#pragma once

#include "core/base/error.h"
#include "core/workspace/sqlite.h"

namespace flowsieve {

/// As a new file is, or one whose maker was killed before it had its tables.
bool isBlank(Database& database);

void markAsWorkspace(Database& database);

/// Throws unless it is a workspace that this version can read.
void requireKnownFormat(Database& database, const QString& path);

Error damagedWorkspace(const QString& path);

} // namespace flowsieve
