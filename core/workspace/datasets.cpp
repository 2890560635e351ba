#include "core/workspace/datasets.h"

#include "core/base/error.h"
#include "core/features/row_hashes.h"
#include "core/model/training.h"
#include "core/triage/verdicts.h"
#include "core/workspace/cells.h"

#include <QSet>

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
    for (std::size_t row = 0; row < table.rowCount(); ++row)
        whole.hashes[row] = mix(mix(whole.hashes[row], table.lines[row]), table.classes.codes()[row]);
    return whole.digest(indices(table.rowCount())) + u' ' + table.fileNames().join(u' ');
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

void writeRows(Workspace& workspace, DatasetId id, const Table& table, Task& task)
{
    const std::deque<SqlCells> columns(table.columns.begin(), table.columns.end());
    const std::vector<std::uint64_t> identities = flowIdentities(table);
    Statement insert =
        workspace.prepare(QStringLiteral("INSERT INTO %1 VALUES (?, ?%2)")
                              .arg(dataTable(id), QStringLiteral(", ?").repeated(originColumns().size()
                                                                                 + std::ssize(columns))));
    workspace.writeInBatches(table.rowCount(), task, [&](std::size_t row) {
        int index = 0;
        insert.bindView(++index, static_cast<qint64>(row));
        insert.bindView(++index, static_cast<qint64>(identities[row]));
        insert.bindView(++index, qint64{table.files.codes()[row]});
        insert.bindView(++index, qint64{table.lines[row]});
        insert.bindView(++index, sqlValueOf(table.labels[row]));
        insert.bindView(++index, table.classes[row]);
        for (const SqlCells& cells : columns)
            insert.bindView(++index, cells[row]);
        insert.run();
    });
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
    RowReader(Workspace& workspace, DatasetId dataset, const QString& condition,
              const FieldChoice& wanted = {})
        : m_catalogue(narrowed(catalogueOf(workspace, dataset), wanted))
        , m_table(Table::withFields(m_catalogue.fields))
        , m_select(workspace.prepare(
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
    constexpr int rowsBetweenReports = 20'000;
    const Transaction snapshot(workspace, Transaction::Read);
    RowReader reader(workspace, dataset, "ORDER BY _row");
    const auto count =
        static_cast<double>(workspace.integer("SELECT max(_row) + 1 FROM " + dataTable(dataset)));
    for (int row = 0; reader.readRow(); ++row) {
        if (row % rowsBetweenReports == 0)
            task.report(row / count);
    }
    return reader.take();
}

Table fetchRows(Workspace& workspace, DatasetId dataset, std::span<const Row> rows, const FieldChoice& wanted)
{
    const Transaction snapshot(workspace, Transaction::Read);
    RowReader reader(workspace, dataset, "WHERE _row = ?", wanted);
    for (const Row row : rows) {
        reader.select().with(row);
        if (!reader.readRow())
            throw Error(Tr::tr("The workspace is damaged: row %1 of a data set is missing.").arg(row));
    }
    return reader.take();
}

} // namespace flowsieve
