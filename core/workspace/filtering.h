// What a query needs to run a compiled filter on a data set's table.
#pragma once

#include "core/filter/filter_sql.h"
#include "core/workspace/datasets.h"

namespace flowsieve {

/// The data set's columns, then class, label, file and line, for a query that calls its table `alias`.
std::vector<SqlField> sqlFields(const Catalogue& catalogue, const QString& alias);

/// For Statement::bindView().
SqlValue viewOfParameter(const BoundSql::Value& value);

/// The functions that filterSql() calls for. Every Workspace has them.
void addFilterFunctions(Database& database);

} // namespace flowsieve
