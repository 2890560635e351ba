#include "core/table/table.h"
#include "tests/support/suite.h"

using namespace flowsieve;

class TableTest : public QObject
{
    Q_OBJECT

private slots:
    void appendedTextKeepsItsValues()
    {
        TextCells first;
        TextCells second;
        first.push("tcp");
        second.push("udp");
        second.push("tcp");
        first.append(second);
        QCOMPARE(first[1], "udp");
        QCOMPARE(first.codes()[2], first.codes()[0]);
        QCOMPARE(first.levels().size(), 2U);
    }

    void columnsAreFoundHoweverTheyAreSpelt()
    {
        const std::vector<Field> fields{{"IN_BYTES", Role::Number}};
        const Table table = Table::withFields(fields);
        QVERIFY(table.find(u"In Bytes"));
        QVERIFY(!table.find(u"OUT_BYTES"));
    }

    void timesAreWrittenInUtc()
    {
        const Column column{{"start", Role::Time}, {86400.25, 0, qQNaN()}};
        QCOMPARE(column.cell(0), "1970-01-02T00:00:00.250000Z");
        QCOMPARE(column.cell(1), "1970-01-01T00:00:00Z");
        QCOMPARE(column.cell(2), "");
    }
};

FLOWSIEVE_TEST(TableTest);
#include "table_test.moc"
