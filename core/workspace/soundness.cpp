#include "core/workspace/soundness.h"

#include "core/base/tr.h"
#include "core/workspace/format.h"
#include "core/workspace/schema.h"

#include <QFileInfo>

namespace flowsieve {

namespace {

/// In a larger file, a damaged page is noticed only when it is read.
constexpr qint64 mostBytesCheckedWhole = 256 << 20;

/// Views and triggers are switched off, but these would still be evaluated.
constexpr const char* computingTables = R"(
SELECT t.name FROM sqlite_schema t WHERE t.type LIKE 'table' AND (
    EXISTS (SELECT 1 FROM pragma_table_xinfo(t.name) WHERE hidden OR dflt_value IS NOT NULL)
    OR EXISTS (SELECT 1 FROM pragma_index_list(t.name) i, pragma_index_xinfo(i.name) c
               WHERE i.partial OR c.cid = -2)))";

void refuseComputing(Database& database, const QString& path)
{
    if (Statement table = database.query(computingTables); table.next()) {
        throw Error({path},
                    Tr::tr("The table “%1” has a column or an index that computes its values. FlowSieve "
                           "makes none, and opens no workspace with one.")
                        .arg(table.text(0)));
    }
}

/// Rows are numbered from 0, and each cell takes at least a byte of the file. Loading a data set therefore
/// takes memory in proportion to the file.
bool fitsTheFile(Database& database, DatasetId dataset, qint64 fileBytes)
{
    const QString table = dataTable(dataset);
    Statement size = database.query(
        QStringLiteral(
            "SELECT coalesce((SELECT min(_row) FROM %1) = 0 AND ((SELECT max(_row) FROM %1) + 1) * "
            "(SELECT count(*) FROM columns WHERE dataset = ?1) <= ?2, 1) AND "
            "(SELECT group_concat(name || type) FROM pragma_table_info(?3) WHERE pk) = '_rowINTEGER'")
            .arg(table),
        dataset, fileBytes, table);
    return size.next() && size.integer(0) != 0;
}

bool isIntact(Database& database, const QString& path)
{
    const qint64 pageBytes = database.integer("PRAGMA page_size");
    const qint64 fileBytes = pageBytes * database.integer("PRAGMA page_count");
    // A full disk can leave part of a page, but then the journal still has the whole of it.
    if (QFileInfo(path).size() % pageBytes != 0 && QFileInfo(path + "-wal").size() == 0)
        return false;
    if (fileBytes <= mostBytesCheckedWhole
        && database.integer("SELECT quick_check = 'ok' FROM pragma_quick_check(1)") == 0)
        return false;
    for (Statement dataset = database.query("SELECT id FROM datasets"); dataset.next();) {
        if (!fitsTheFile(database, static_cast<DatasetId>(dataset.integer(0)), fileBytes))
            return false;
    }
    return true;
}

} // namespace

void requireSoundWorkspace(const QString& path)
{
    if (QFileInfo(path).size() == 0)
        return;
    Database database(path, Database::Existing);
    const Transaction snapshot(database, Transaction::Read);
    if (isBlank(database))
        return;
    requireKnownFormat(database, path);
    refuseComputing(database, path);
    if (!isIntact(database, path))
        throw damagedWorkspace(path);
}

} // namespace flowsieve
