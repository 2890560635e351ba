#include "core/workspace/flow_view.h"

#include "core/workspace/cells.h"
#include "core/workspace/datasets.h"
#include "core/workspace/decisions.h"
#include "core/workspace/filtering.h"

#include <algorithm>
#include <cmath>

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

constexpr const char* verdictSql = "coalesce((SELECT verdict FROM verdicts WHERE flow = d._flow), 'none')";
constexpr const char* noteSql = "(SELECT nullif(note, '') FROM verdicts WHERE flow = d._flow)";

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
    case FlowKey::Judged:
        return verdictSql;
    case FlowKey::Position:
        break;
    }
    return "d._row";
}

std::vector<SqlField> sqlFieldsOf(const FlowView& view, const Catalogue& catalogue)
{
    std::vector<SqlField> fields = sqlFields(catalogue, "d");
    if (view.flagging) {
        const QString cell = scoreIn(own, *view.flagging);
        const auto [score, flagged, verdict, note] = alertFields();
        fields.insert(fields.end(), {{score, {cell}},
                                     {flagged, {cell + " > ?", {double{view.flagging->threshold}}}},
                                     {verdict, {verdictSql}},
                                     {note, {noteSql}}});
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

    /// Without `matches` it is an allow rule, which spares the flows that are marked as attacks.
    void add(const Filter& filter, bool matches, std::span<const SqlField> fields)
    {
        const BoundSql& compiled = m_filters.emplace_back(filterSql(filter, fields));
        m_sql += " AND "
                 + (matches ? compiled.sql
                            : "(NOT coalesce(" + compiled.sql + ", 0) OR " + verdictSql + " = 'attack')");
        std::ranges::transform(compiled.values, std::back_inserter(m_values), viewOfParameter);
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
    std::deque<BoundSql> m_filters;
    Column m_cell;
    std::optional<SqlCells> m_stored;
};

bool isNumeric(FlowKey key, const Catalogue& catalogue)
{
    return key.kind == FlowKey::Column ? catalogue.fields.at(key.column).storage() == Storage::Numbers
                                       : key.kind != FlowKey::Class && key.kind != FlowKey::Judged;
}

} // namespace

std::array<FilterField, 4> alertFields()
{
    return {
        {{"score", FilterField::Number},
         {"flagged", FilterField::Flag},
         {"verdict", FilterField::Text, QStringList(verdictNames.names.begin(), verdictNames.names.end())},
         {"note", FilterField::Text}}};
}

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
    const std::vector<SqlField> fields = sqlFieldsOf(view, catalogue);
    if (view.filter)
        conditions.add(*view.filter, true, fields);
    for (const Filter& rule : view.allowRules) {
        if (appliesTo(rule, filterFields(fields)))
            conditions.add(rule, false, fields);
    }

    const bool numeric = isNumeric(view.sortKey, catalogue);
    const char* order = view.sortOrder == Qt::AscendingOrder ? " ORDER BY 2, 1" : " ORDER BY 2 DESC, 1";
    Statement select =
        workspace.prepare("SELECT d._row, " + expressionOf(view.sortKey, catalogue, view.flagging) + " FROM "
                          + from + conditions.sql() + (numeric ? "" : order));
    conditions.bindTo(select);
    // Sorting numbers here is several times faster than SQLite's sorter, which is left with the text.
    std::vector<KeyedRow> keyed;
    while (select.next()) {
        const auto row = static_cast<Row>(select.integer(0));
        if (view.among && !std::ranges::binary_search(*view.among, row))
            continue;
        const double number = select.isNull(1) ? qQNaN() : select.real(1);
        keyed.emplace_back(numeric ? number : static_cast<double>(keyed.size()), row);
    }
    return inOrderOfKeys(std::move(keyed), numeric ? view.sortOrder : Qt::AscendingOrder);
}

Rows inOrderOfKeys(std::vector<KeyedRow> keyed, Qt::SortOrder order)
{
    for (auto& [key, row] : keyed)
        key = (std::isnan(key) ? -HUGE_VAL : key) * (order == Qt::AscendingOrder ? 1 : -1);
    std::ranges::sort(keyed);
    Rows rows(keyed.size());
    std::ranges::transform(keyed, rows.begin(), &KeyedRow::second);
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
