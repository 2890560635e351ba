#include "core/base/random.h"
#include "core/workspace/filtering.h"
#include "core/workspace/flow_view.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace flowsieve;

namespace {

/// A stored table of hostile cells, and random filters over it.
class HostileFlows
{
public:
    HostileFlows()
    {
        const std::vector<Field> columns{{"from", Role::Identifier, Meaning::SourceAddress},
                                         {"to", Role::Category, Meaning::TargetAddress},
                                         {"p", Role::Category, Meaning::Protocol},
                                         {"?\"; DROP TABLE runs; --%1", Role::Category},
                                         {"true", Role::Number},
                                         {"line", Role::Identifier, Meaning::SourcePort},
                                         {"t", Role::Time}};
        const std::vector<double> numbers{0,     -0.0,       1,     6,        255,       0.1,    -7,
                                          1e300, 0x1p53 + 2, 86400, HUGE_VAL, -HUGE_VAL, qQNaN()};
        table = Table::withFields(columns);
        for (int row = 0; row < 200; ++row) {
            for (Column& column : table.columns) {
                if (column.field.storage() == Storage::Numbers)
                    column.numbers.push_back(pick(numbers));
                else
                    column.text.push(row == 0 ? "\xff\xc3" : pick(m_texts).toStdString());
            }
            table.labels.push_back(static_cast<Label>(row % 3));
            table.classes.push(pick(m_texts).toStdString());
            table.files.push(pick(m_texts).toStdString());
            table.lines.push_back(row);
        }
        Task task;
        m_dataset = addDataset(m_workspace, "hostile", table, {}, task).id;
    }

    Rows inMemory(const Filter& filter) const
    {
        const std::vector<char> matches = filter.matches(table);
        Rows rows = indices(table.rowCount());
        std::erase_if(rows, [&](Row row) { return matches[row] == 0; });
        return rows;
    }

    Rows inSql(const Filter& filter) { return rowsOf(m_workspace, {.dataset = m_dataset, .filter = filter}); }

    QString randomFilter(int depth)
    {
        if (depth == 0)
            return randomComparison();
        const QString first = randomFilter(depth - 1);
        return pick(QStringList{"not (%1 or %2)", "(%1 or %2)", "%1 and %2", "!(%1) and %2"})
            .arg(first, randomFilter(int(m_random() % depth)));
    }

    Table table;

private:
    template <typename List>
    typename List::value_type pick(const List& list)
    {
        return list[m_random() % list.size()];
    }

    QString randomValue()
    {
        const QString text = pick(m_texts);
        return m_random() % 2 == 0 ? text
                                   : u'"' + QString(text).replace("\\", "\\\\").replace("\"", "\\\"") + u'"';
    }

    QString randomComparison()
    {
        const QStringList names{"src",   "ip",     "proto", "'?\"; DROP TABLE runs; --%1'",
                                "true",  "'line'", "time",  "class",
                                "label", "file",   "line"};
        const QStringList signs{" == ", " != ",       " < ",  " <= ",    " > ",
                                " >= ", " contains ", " in ", " not in "};
        for (;;) {
            const QStringList forms{pick(signs) + randomValue(), pick(signs) + randomValue(), " is empty",
                                    " in {" + randomValue() + ", " + randomValue() + "}",
                                    " in " + randomValue() + ".." + randomValue()};
            QString text = pick(names) + pick(forms);
            if (test::errorOf([&] { Filter::parse(text).check(filterFields(table.fields())); }).isEmpty())
                return text;
        }
    }

    const QStringList m_texts =
        QString("|0|-0|1|6|007|7|7.0|0.1|255|0xff|1e+300|9007199254740993|inf|-inf|nan|tcp|TCP|icmp|attack|"
                "unknown|"
                "10.0.0.1|10.0.0.0/8|::ffff:10.0.0.1|2001:DB8:0::1|::/0|db8|.|%|_|'|\"|\\|a b|Ü|ü|\u212A|k|"
                "AB:CD:EF:12:34:56|ab-cd-ef-12-34-56|1970-01-01|1970-01-02T00:00Z|' OR 1 --")
            .split(u'|')
        << QString::fromLatin1("k\0K", 3) << QString::fromLatin1("10.0.0.1\0x", 10);
    Random m_random{5};
    test::Scratch m_scratch;
    Workspace m_workspace{m_scratch.path("w.flowsieve"), Workspace::CreateIfMissing};
    DatasetId m_dataset{};
};

} // namespace

class FilteringTest : public QObject
{
    Q_OBJECT

private slots:
    void sqlAndTablesAgreeOnRandomFilters()
    {
        HostileFlows flows;
        int selective = 0;
        for (int trial = 0; trial < 1200; ++trial) {
            const Filter filter = Filter::parse(flows.randomFilter(trial % 4));
            const Rows rows = flows.inMemory(filter);
            QVERIFY2(flows.inSql(filter) == rows, qPrintable(filter.text()));
            selective += !rows.empty() && rows.size() < flows.table.rowCount();
        }
        QVERIFY(selective > 600);
    }

    void theFilterForAValueFindsItsRow()
    {
        HostileFlows flows;
        const std::vector<FilterField> fields = filterFields(flows.table.fields());
        for (std::size_t column = 0; column + 1 < flows.table.columns.size(); ++column) {
            for (Row row = 1; row < flows.table.rowCount(); ++row) {
                const QString text = filterForValue(fields[column], flows.table.columns[column].cell(row));
                QVERIFY2(std::ranges::count(flows.inSql(Filter::parse(text)), row) == 1, qPrintable(text));
            }
        }
    }

    void filtersAtTheLimitsRunInSqlite()
    {
        HostileFlows flows;
        QString networks;
        for (int network = 0; network < 4000; ++network)
            networks += QString("10.%1.%2.0/25 ").arg(network / 256).arg(network % 256);
        QString nested = "ip in {" + networks + "}";
        for (int depth = 0; depth < 32; ++depth)
            nested = "line == 1 or p != tcp and (" + nested + ")";
        for (const QString& text : {nested, QString("ip == k or ").repeated(499) + "line == 1"})
            QCOMPARE(flows.inSql(Filter::parse(text)), flows.inMemory(Filter::parse(text)));
    }
};

FLOWSIEVE_TEST(FilteringTest);
#include "filtering_test.moc"
