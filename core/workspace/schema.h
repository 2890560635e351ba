// The tables of a workspace, and the check that a file is one.
#pragma once

#include "core/workspace/sqlite.h"

namespace flowsieve {

enum class DatasetId : qint64 {};
enum class RunId : qint64 {};
enum class ModelId : qint64 {};

/// Each data set has a table of its rows, and each run a table of its scores.
QString dataTable(DatasetId dataset);
QString scoreTable(RunId run);

/// Gives an empty file the tables. Throws, and leaves the file untouched, if it is anything but a workspace
/// that this version can read.
void ensureSchema(Database& database, const QString& path, Database::Opening opening);

} // namespace flowsieve
