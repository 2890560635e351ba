#include "core/workspace/format.h"

#include "core/base/tr.h"

namespace flowsieve {

namespace {

constexpr qint64 applicationId = 0x466c5376; // "FlSv"
constexpr qint64 schemaVersion = 1;

} // namespace

bool isBlank(Database& database)
{
    return database.integer("SELECT count(*) FROM sqlite_schema") == 0
           && database.integer("PRAGMA application_id") == 0;
}

void markAsWorkspace(Database& database)
{
    database.run(QStringLiteral("PRAGMA application_id = %1").arg(applicationId));
    database.run(QStringLiteral("PRAGMA user_version = %1").arg(schemaVersion));
}

void requireKnownFormat(Database& database, const QString& path)
{
    if (database.integer("PRAGMA application_id") != applicationId)
        throw Error({path}, Tr::tr("This is not a FlowSieve workspace."));
    if (database.integer("PRAGMA user_version") > schemaVersion)
        throw Error({path},
                    Tr::tr("This workspace was saved by a newer FlowSieve. Update FlowSieve to open it."));
}

Error damagedWorkspace(const QString& path)
{
    return {{path},
            Tr::tr("The workspace is damaged or cut short. Use a backup, or salvage a copy with the "
                   "“.recover” command of sqlite3.")};
}

} // namespace flowsieve
