#include "core/ingest/log_reader.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace flowsieve;

class LogReaderTest : public QObject
{
    Q_OBJECT

private slots:
    void realNetFlowHasItsPublishedCounts()
    {
        REQUIRE_REAL_DATA();
        Task task;
        const Import import = readTable({{test::realData("nf-v2/nf-bot-iot-v2-250k.csv.gz")}}, task);
        QCOMPARE(import.summary.format, "NetFlow v2");
        QCOMPARE(import.table.rowCount(), 250000U);
        QCOMPARE(import.table.lines.back(), 250001);
        QCOMPARE(import.summary.count(Label::Benign), 894);
        QCOMPARE(std::ranges::count_if(import.summary.fields, &Field::isFeature), 39);
        QCOMPARE(std::ranges::count(import.summary.fields, Role::Category, &Field::role), 9);
    }

    void raggedRowIsSkippedAndReportedWithItsLine()
    {
        const test::Scratch scratch;
        Task task;
        const Import import = readTable(
            {{scratch.write("a.csv", "PROTOCOL,IN_BYTES,IN_PKTS\n6.0,40,1\n6,40\n17,1.5,2\n")}}, task);
        QCOMPARE(import.table.lines, (std::vector<std::int64_t>{2, 4}));
        QCOMPARE(import.table.columns[0].cell(0), "6");
        QCOMPARE(import.table.columns[1].numbers, (std::vector{40.0, 1.5}));
        VERIFY_CONTAINS(import.summary.notes().join(' '), "line 3");
    }
};

FLOWSIEVE_TEST(LogReaderTest);
#include "log_reader_test.moc"
