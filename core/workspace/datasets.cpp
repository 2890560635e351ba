#include "core/workspace/datasets.h"

#include "core/base/error.h"
#include "core/base/relay.h"
#include "core/features/row_hashes.h"
#include "core/model/training.h"
#include "core/triage/verdicts.h"
#include "core/workspace/cells.h"

#include <QFileInfo>
#include <QSet>

#include <numeric>

namespace flowsieve {

namespace {

/// They follow `_row` and `_flow` in every data table, and come before the input's own columns.
const QStringList& originColumns()
{
    static const QStringList names{"_file", "_line", "_label", "_class"};
    return names;
}

/// The input's own names, numbered where SQLite, which ignores letter case, would find two the same.
QStringList sqlNamesFor(std::span<const Field> fields)
{
    QSet<QString> taken(originColumns().begin(), originColumns().end());
    taken.unite({"_row", "_flow"});
    QStringList names;
    for (const Field& field : fields) {
        const QString base = QString(field.name).replace(QChar::Null, u' ');
        QString name = base;
        for (int number = 2; taken.contains(name.toLower()); ++number)
            name = base + u'_' + QString::number(number);
        taken.insert(name.toLower());
        names.append(name);
    }
    return names;
}

QString fingerprintOf(const Table& table)
{
    HashedTable whole(table, table.fields());
    std::vector<std::uint64_t> classes(table.classes.levels().size());
    std::ranges::transform(table.classes.levels(), classes.begin(), stableHash);
    for (std::size_t row = 0; row < table.rowCount(); ++row)
        whole.hashes[row] =
            mix(mix(whole.hashes[row], table.lines[row]), classes[table.classes.codes()[row]]);
    QString fingerprint = whole.digest(indices(table.rowCount()));
    for (const QString& name : table.fileNames())
        fingerprint += u' ' + QFileInfo(name).absoluteFilePath();
    return fingerprint;
}

QString unusedName(Workspace& workspace, const QString& wanted)
{
    QString name = wanted;
    for (int number = 2; workspace.query("SELECT 1 FROM datasets WHERE name = ?", name).next(); ++number)
        name = QStringLiteral("%1 (%2)").arg(wanted, QString::number(number));
    return name;
}

DatasetId beginDataset(Workspace& workspace, const QString& name, const QString& fingerprint,
                       const Table& table, const ImportSummary& summary)
{
    Transaction transaction(workspace);
    workspace.run("INSERT INTO datasets VALUES (NULL, ?, ?, ?, ?)", name, fingerprint, summary.toJson(),
                  Workspace::owner());
    const auto id = static_cast<DatasetId>(workspace.lastInsertedId());

    const std::vector<Field> fields = table.fields();
    QStringList names = sqlNamesFor(fields);
    for (int position = 0; const Field& field : fields) {
        workspace.run("INSERT INTO columns VALUES (?, ?, ?, ?, ?, ?)", id, position, field.name,
                      names[position], roleNames(field.role), meaningNames(field.meaning));
        names[position] = quotedName(names[position]);
        ++position;
    }
    for (int position = 0; const QString& file : table.fileNames())
        workspace.run("INSERT INTO files VALUES (?, ?, ?)", id, position++, file);
    workspace.run(QStringLiteral("CREATE TABLE %1 (_row INTEGER PRIMARY KEY, _flow INTEGER, %2)")
                      .arg(dataTable(id), (originColumns() + names).join(u", ")));
    transaction.commit();
    return id;
}

/// The rows that go into one transaction, with all that can be worked out before it begins.
struct RowBatch
{
    RowBatch(const Table& whole, const Rows& wanted)
        : rows(wanted)
        , table(whole.select(wanted))
        , columns(table.columns.begin(), table.columns.end())
        , identities(flowIdentities(table))
    {}

    Rows rows;
    Table table;
    std::deque<SqlCells> columns;
    std::vector<std::uint64_t> identities;
};

void writeRows(Workspace& workspace, DatasetId id, const Table& table, Task& task)
{
    constexpr std::size_t rowsPerBatch = 32'768;
    Statement insert = workspace.prepare(
        QStringLiteral("INSERT INTO %1 VALUES (?, ?%2)")
            .arg(dataTable(id),
                 QStringLiteral(", ?").repeated(originColumns().size() + std::ssize(table.columns))));
    const auto write = [&](const RowBatch& batch) {
        Task unreported(task.stopToken());
        workspace.writeInBatches(batch.rows.size(), unreported, [&](std::size_t row) {
            int index = 0;
            insert.bindView(++index, qint64{batch.rows[row]});
            insert.bindView(++index, static_cast<qint64>(batch.identities[row]));
            insert.bindView(++index, qint64{table.files.codes()[batch.rows[row]]});
            insert.bindView(++index, qint64{batch.table.lines[row]});
            insert.bindView(++index, sqlValueOf(batch.table.labels[row]));
            insert.bindView(++index, batch.table.classes[row]);
            for (const SqlCells& cells : batch.columns)
                insert.bindView(++index, cells[row]);
            insert.run();
        });
    };
    Relay relay(2); // one writes, while the other gets the next batch ready
    for (std::size_t first = 0; first < table.rowCount(); first += rowsPerBatch) {
        task.report(static_cast<double>(first) / static_cast<double>(table.rowCount()));
        relay.add([&, first] {
            Rows rows(std::min(rowsPerBatch, table.rowCount() - first));
            std::iota(rows.begin(), rows.end(), static_cast<Row>(first));
            return [&write, batch = std::make_shared<const RowBatch>(table, rows)] { write(*batch); };
        });
    }
    relay.finish();
}

Catalogue narrowed(Catalogue catalogue, const FieldChoice& wanted)
{
    for (qsizetype index = catalogue.sqlNames.size() - 1; wanted && index >= 0; --index) {
        if (!wanted(catalogue.fields[index])) {
            catalogue.fields.erase(catalogue.fields.begin() + index);
            catalogue.sqlNames.removeAt(index);
        }
    }
    return catalogue;
}

/// Turns rows of a data table back into a Table.
class RowReader
{
public:
    RowReader(Database& database, DatasetId dataset, Catalogue catalogue, const QString& condition)
        : m_catalogue(std::move(catalogue))
        , m_table(Table::withFields(m_catalogue.fields))
        , m_select(database.prepare(
              QStringLiteral("SELECT %1 FROM %2 %3")
                  .arg((originColumns() + m_catalogue.sqlNames).join(u", "), dataTable(dataset), condition)))
    {
        for (const QString& file : std::as_const(m_catalogue.files))
            m_files.push_back(file.toStdString());
    }

    Statement& select() { return m_select; }

    bool readRow()
    {
        if (!m_select.next())
            return false;
        int index = 0;
        m_table.files.push(m_files.at(m_select.integer(index++)));
        m_table.lines.push_back(m_select.integer(index++));
        m_table.labels.push_back(labelFrom(m_select.value(index++)));
        pushText(m_table.classes, m_select.value(index++));
        for (Column& column : m_table.columns)
            pushCell(column, m_select.value(index++));
        return true;
    }

    Table take() { return std::move(m_table); }

private:
    Catalogue m_catalogue;
    std::vector<std::string> m_files;
    Table m_table;
    Statement m_select;
};

[[noreturn]] void refuseMissingRow(qint64 row)
{
    throw Error(Tr::tr("The workspace is damaged: row %1 of a data set is missing.").arg(row));
}

DatasetInfo infoFrom(const Statement& row)
{
    return {static_cast<DatasetId>(row.integer(0)), row.text(1), ImportSummary::fromJson(row.json(2))};
}

} // namespace

DatasetInfo addDataset(Workspace& workspace, const QString& name, const Table& table,
                       const ImportSummary& summary, Task& task)
{
    const QString fingerprint = fingerprintOf(table);
    if (Statement same = workspace.query(
            "SELECT id, name, summary FROM datasets WHERE fingerprint = ? AND owner IS NULL", fingerprint);
        same.next())
        return infoFrom(same);

    const QString unused = unusedName(workspace, name);
    const DatasetId id = beginDataset(workspace, unused, fingerprint, table, summary);
    workspace.finishOrRemove(id, [&] {
        writeRows(workspace, id, table, task);
        task.check();
        workspace.run("UPDATE datasets SET owner = NULL WHERE id = ?", id);
    });
    return {id, unused, summary};
}

void updateSummary(Workspace& workspace, const DatasetInfo& dataset)
{
    workspace.run("UPDATE datasets SET summary = ? WHERE id = ?", dataset.summary.toJson(), dataset.id);
}

std::vector<DatasetInfo> listDatasets(Workspace& workspace)
{
    std::vector<DatasetInfo> datasets;
    for (Statement row =
             workspace.query("SELECT id, name, summary FROM datasets WHERE owner IS NULL ORDER BY id");
         row.next();) {
        // Views find a column by its place among the fields, so these must be those of the table.
        DatasetInfo& dataset = datasets.emplace_back(infoFrom(row));
        dataset.summary.fields = catalogueOf(workspace, dataset.id).fields;
    }
    return datasets;
}

QStringList inputsOf(Workspace& workspace)
{
    QStringList inputs;
    for (const DatasetInfo& dataset : listDatasets(workspace)) {
        inputs += dataset.summary.paths + dataset.summary.files;
        for (const auto& [path, checksum] : dataset.summary.checksums)
            inputs += path;
    }
    return inputs;
}

Catalogue catalogueOf(Workspace& workspace, DatasetId dataset)
{
    Catalogue catalogue;
    for (Statement column = workspace.query(
             "SELECT name, role, meaning, sql_name FROM columns WHERE dataset = ? ORDER BY position",
             dataset);
         column.next();) {
        catalogue.fields.push_back({column.text(0), roleNames.parse(column.text(1)).value_or(Role::Ignored),
                                    meaningNames.parse(column.text(2)).value_or(Meaning::None)});
        catalogue.sqlNames.append(quotedName(column.text(3)));
    }
    for (Statement file =
             workspace.query("SELECT path FROM files WHERE dataset = ? ORDER BY position", dataset);
         file.next();)
        catalogue.files.append(file.text(0));
    if (catalogue.fields.empty())
        throw Error(Tr::tr("The data set is no longer in the workspace."));
    return catalogue;
}

Table loadTable(Workspace& workspace, DatasetId dataset, Task& task)
{
    constexpr qint64 rowsPerPiece = NumberCells::blockCells;
    const Catalogue catalogue = catalogueOf(workspace, dataset);
    const qint64 count = workspace.integer("SELECT max(_row) + 1 FROM " + dataTable(dataset));
    Table whole = Table::withFields(catalogue.fields);
    Relay relay(0);
    for (qint64 first = 0; first < count; first += rowsPerPiece) {
        task.report(static_cast<double>(first) / static_cast<double>(count));
        relay.add([&, first, path = workspace.path()] {
            Database own(path, Database::Existing);
            RowReader reader(own, dataset, catalogue, "WHERE _row >= ? AND _row < ? ORDER BY _row");
            reader.select().with(first, first + rowsPerPiece);
            for (qint64 row = first; row < std::min(first + rowsPerPiece, count); ++row) {
                if (!reader.readRow())
                    refuseMissingRow(row);
            }
            return [&whole, piece = reader.take()] { whole.append(piece); };
        });
    }
    relay.finish();
    return whole;
}

Table fetchRows(Workspace& workspace, DatasetId dataset, std::span<const Row> rows, const FieldChoice& wanted)
{
    const Transaction snapshot(workspace, Transaction::Read);
    RowReader reader(workspace, dataset, narrowed(catalogueOf(workspace, dataset), wanted), "WHERE _row = ?");
    for (const Row row : rows) {
        reader.select().with(row);
        if (!reader.readRow())
            refuseMissingRow(row);
    }
    return reader.take();
}

} // namespace flowsieve
