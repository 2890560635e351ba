#include "core/workspace/decisions.h"

#include <QDateTime>

#include <map>

namespace flowsieve {

namespace {

/// For the rest of the connection's life, a commit waits for the disk.
void syncInFull(Workspace& workspace)
{
    workspace.runScript("PRAGMA synchronous = FULL");
}

QString timeOfDecision()
{
    return QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
}

/// Sorts rows by the verdict and the note in the first two columns of a query.
class JudgedGroups
{
public:
    void add(const Statement& judgement, Row row)
    {
        const Verdict verdict = verdictNames.parse(judgement.text(0)).value_or(Verdict::None);
        m_groups[{verdict, judgement.text(1)}].push_back(row);
    }

    std::vector<JudgedRows> take()
    {
        std::vector<JudgedRows> judged;
        judged.reserve(m_groups.size());
        for (auto& [judgement, rows] : m_groups)
            judged.push_back({{judgement.first, judgement.second}, std::move(rows)});
        return judged;
    }

private:
    std::map<std::pair<Verdict, QString>, Rows> m_groups;
};

} // namespace

std::vector<JudgedRows> listVerdicts(Workspace& workspace, DatasetId dataset)
{
    if (!hasVerdicts(workspace))
        return {};
    JudgedGroups groups;
    for (Statement row = workspace.query("SELECT v.verdict, v.note, d._row FROM " + dataTable(dataset)
                                         + " d CROSS JOIN verdicts v ON v.flow = d._flow ORDER BY d._row");
         row.next();)
        groups.add(row, static_cast<Row>(row.integer(2)));
    return groups.take();
}

std::vector<JudgedRows> listVerdicts(Workspace& workspace, const Table& table)
{
    if (!hasVerdicts(workspace))
        return {};
    const Transaction snapshot(workspace, Transaction::Read);
    Statement select = workspace.prepare("SELECT verdict, note FROM verdicts WHERE flow = ?");
    JudgedGroups groups;
    for (Row row = 0; const std::uint64_t identity : flowIdentities(table)) {
        if (select.with(identity).next())
            groups.add(select, row);
        ++row;
    }
    return groups.take();
}

bool hasVerdicts(Workspace& workspace)
{
    return workspace.integer("SELECT EXISTS (SELECT 1 FROM verdicts)") != 0;
}

void storeVerdicts(Workspace& workspace, DatasetId dataset, std::span<const JudgedRows> changes)
{
    syncInFull(workspace);
    Transaction transaction(workspace);
    const QString fromRow = " FROM " + dataTable(dataset) + " WHERE _row = ?1";
    Statement remove = workspace.prepare("DELETE FROM verdicts WHERE flow = (SELECT _flow" + fromRow + u')');
    Statement insert =
        workspace.prepare("INSERT OR REPLACE INTO verdicts SELECT _flow, ?2, ?3, ?4" + fromRow);
    for (const auto& [judgement, rows] : changes) {
        insert.with(0, verdictNames(judgement.verdict), judgement.note, timeOfDecision());
        Statement& write = judgement == Judgement() ? remove : insert;
        for (const Row row : rows)
            write.with(row).run(); // the other parameters stay bound
    }
    transaction.commit();
}

std::vector<KeptFilter> listFilters(Workspace& workspace, FilterUse use)
{
    std::vector<KeptFilter> filters;
    for (Statement row = workspace.query("SELECT text, name FROM filters WHERE use = ? ORDER BY rowid",
                                         filterUseNames(use));
         row.next();)
        filters.push_back({row.text(0), row.text(1)});
    return filters;
}

void keepFilter(Workspace& workspace, FilterUse use, const KeptFilter& filter)
{
    syncInFull(workspace);
    workspace.run("INSERT INTO filters VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET name = excluded.name",
                  filterUseNames(use), filter.text, filter.name, timeOfDecision());
}

void forgetFilter(Workspace& workspace, FilterUse use, const QString& text)
{
    syncInFull(workspace);
    workspace.run("DELETE FROM filters WHERE use = ? AND text = ?", filterUseNames(use), text);
}

std::vector<Filter> parseRules(const std::vector<KeptFilter>& rules)
{
    std::vector<Filter> parsed;
    for (const KeptFilter& rule : rules) {
        try {
            parsed.push_back(Filter::parse(rule.text));
        } catch (const FilterError&) {
            continue;
        }
    }
    return parsed;
}

bool appliesTo(const Filter& rule, std::span<const FilterField> fields)
{
    try {
        rule.check(fields);
        return true;
    } catch (const FilterError&) {
        return false;
    }
}

} // namespace flowsieve
