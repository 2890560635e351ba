#include "core/workspace/flow_view.h"

#include "core/workspace/cells.h"
#include "core/workspace/datasets.h"
#include "core/workspace/filtering.h"

#include <algorithm>

namespace flowsieve {

namespace {

// In these queries d is the data, s the view's scores and o those of the other detector.

QString scoreIn(QLatin1String alias, const Flagging& flagging)
{
    return alias + u'.' + quotedName(flagging.detector);
}

/// CROSS JOIN makes SQLite scan the data table first, in the order in which it lies on disk.
QString joinScores(QLatin1String alias, RunId run)
{
    return QStringLiteral(" CROSS JOIN %1 %2 ON %2._row = d._row").arg(scoreTable(run), alias);
}

constexpr QLatin1String own("s");
constexpr QLatin1String other("o");

QString expressionOf(FlowKey key, const Catalogue& catalogue, const std::optional<Flagging>& flagging = {})
{
    switch (key.kind) {
    case FlowKey::Score:
        return flagging ? scoreIn(own, *flagging) : "d._row";
    case FlowKey::Class:
        return "d._class";
    case FlowKey::File:
        return "d._file";
    case FlowKey::Column:
        return "d." + catalogue.sqlNames.value(key.column, "_row");
    case FlowKey::Position:
        break;
    }
    return "d._row";
}

std::vector<SqlField> sqlFieldsOf(const FlowView& view, const Catalogue& catalogue)
{
    std::vector<SqlField> fields = sqlFields(catalogue, "d");
    if (view.flagging) {
        const QString score = scoreIn(own, *view.flagging);
        fields.push_back({{"score", FilterField::Number}, {score}});
        fields.push_back(
            {{"flagged", FilterField::Flag}, {score + " > ?", {double{view.flagging->threshold}}}});
    }
    return fields;
}

/// A WHERE clause and its bound values.
class Conditions
{
public:
    void add(const QString& sql, std::initializer_list<SqlValue> values)
    {
        m_sql += " AND " + sql;
        m_values.insert(m_values.end(), values);
    }

    void add(const FlowGroup& group, const Catalogue& catalogue)
    {
        const bool isColumn = group.key.kind == FlowKey::Column;
        m_cell = {isColumn ? catalogue.fields.at(group.key.column) : Field()};
        m_cell.text.push(group.value.toStdString());
        SqlValue value = m_cell.text[0];
        if (isColumn)
            value = m_stored.emplace(m_cell)[0];
        else if (group.key.kind == FlowKey::File)
            value = qint64{catalogue.files.indexOf(group.value)};
        add(expressionOf(group.key, catalogue) + " IS ?", {value});
    }

    void add(const Filter& filter, std::span<const SqlField> fields)
    {
        m_filter = filterSql(filter, fields);
        m_sql += " AND " + m_filter.sql;
        std::ranges::transform(m_filter.values, std::back_inserter(m_values), viewOfParameter);
    }

    const QString& sql() const { return m_sql; }

    void bindTo(Statement& statement) const
    {
        for (int index = 0; const SqlValue& value : m_values)
            statement.bindView(++index, value);
    }

private:
    QString m_sql = " WHERE 1";
    std::vector<SqlValue> m_values;
    // What the values of a filter and of a group view.
    BoundSql m_filter;
    Column m_cell;
    std::optional<SqlCells> m_stored;
};

/// Sorting numbers here is several times faster than SQLite's sorter. Missing ones come first, as there.
Rows sortedByNumber(Statement& select, Qt::SortOrder order)
{
    std::vector<std::pair<double, Row>> keyed;
    while (select.next()) {
        const double key = select.isNull(1) ? -HUGE_VAL : select.real(1);
        keyed.emplace_back(order == Qt::AscendingOrder ? key : -key, static_cast<Row>(select.integer(0)));
    }
    std::ranges::sort(keyed);
    Rows rows(keyed.size());
    std::ranges::transform(keyed, rows.begin(), &std::pair<double, Row>::second);
    return rows;
}

bool isNumeric(FlowKey key, const Catalogue& catalogue)
{
    return key.kind == FlowKey::Column ? catalogue.fields.at(key.column).storage() == Storage::Numbers
                                       : key.kind != FlowKey::Class;
}

} // namespace

std::vector<FilterField> filterFields(Workspace& workspace, const FlowView& view)
{
    return filterFields(sqlFieldsOf(view, catalogueOf(workspace, view.dataset)));
}

Rows rowsOf(Workspace& workspace, const FlowView& view)
{
    const Catalogue catalogue = catalogueOf(workspace, view.dataset);
    QString from = dataTable(view.dataset) + " d";
    Conditions conditions;
    if (view.flagging) {
        from += joinScores(own, view.flagging->run);
        const QString flag = u'(' + scoreIn(own, *view.flagging) + " > ?)";
        const double threshold = view.flagging->threshold;
        if (view.flagged)
            conditions.add(flag + " = ?", {threshold, qint64{*view.flagged}});
        if (view.disagreesWith) {
            from += joinScores(other, view.disagreesWith->run);
            conditions.add(flag + " != (" + scoreIn(other, *view.disagreesWith) + " > ?)",
                           {threshold, double{view.disagreesWith->threshold}});
        }
    }
    if (view.label)
        conditions.add("d._label IS ?", {sqlValueOf(*view.label)});
    if (view.group)
        conditions.add(*view.group, catalogue);
    if (view.row)
        conditions.add("d._row = ?", {qint64{*view.row}});
    if (view.filter)
        conditions.add(*view.filter, sqlFieldsOf(view, catalogue));

    const bool numeric = isNumeric(view.sortKey, catalogue);
    const char* order = view.sortOrder == Qt::AscendingOrder ? " ORDER BY 2, 1" : " ORDER BY 2 DESC, 1";
    Statement select =
        workspace.prepare("SELECT d._row, " + expressionOf(view.sortKey, catalogue, view.flagging) + " FROM "
                          + from + conditions.sql() + (numeric ? "" : order));
    conditions.bindTo(select);
    if (numeric)
        return sortedByNumber(select, view.sortOrder);
    Rows rows;
    while (select.next())
        rows.push_back(static_cast<Row>(select.integer(0)));
    return rows;
}

std::vector<float> fetchScores(Workspace& workspace, const Flagging& flagging, std::span<const Row> rows)
{
    const Transaction snapshot(workspace, Transaction::Read);
    Statement select = workspace.prepare(QStringLiteral("SELECT %1 FROM %2 WHERE _row = ?")
                                             .arg(quotedName(flagging.detector), scoreTable(flagging.run)));
    std::vector<float> scores(rows.size());
    std::ranges::transform(rows, scores.begin(), [&](Row row) {
        return static_cast<float>(select.with(row).next() ? select.real(0) : qQNaN());
    });
    return scores;
}

TextCells groupsOf(Workspace& workspace, DatasetId dataset, RunId run, FlowKey key)
{
    const Catalogue catalogue = catalogueOf(workspace, dataset);
    TextCells groups;
    for (Statement row = workspace.query(
             QStringLiteral("SELECT %1 FROM %2 d%3 ORDER BY d._row")
                 .arg(expressionOf(key, catalogue), dataTable(dataset), joinScores(own, run)));
         row.next();) {
        if (key.kind == FlowKey::File)
            groups.push(catalogue.files.value(row.integer(0)).toStdString());
        else
            pushText(groups, row.value(0));
    }
    return groups;
}

} // namespace flowsieve
