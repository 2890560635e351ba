#include "core/ingest/log_reader.h"
#include "core/simulate/office.h"
#include "tests/simulate/tshark.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace flowsieve;

namespace {

QStringList officeLines(const OfficeOptions& options)
{
    const test::Scratch scratch;
    OutputFile file(scratch.path("office.csv"));
    Task task;
    simulateOffice(options, file, task);
    file.commit();
    return QString::fromUtf8(test::contentOf(scratch.path("office.csv"))).split('\n', Qt::SkipEmptyParts);
}

} // namespace

class OfficeTest : public QObject
{
    Q_OBJECT

private slots:
    void writesAsManyRowsAsAskedFor()
    {
        for (const std::size_t flows : {0, 1, 2048, 8193}) {
            const QStringList lines = officeLines({.flows = flows});
            QCOMPARE(std::size_t(lines.size()), flows + 1);
            for (const QString& line : lines)
                QCOMPARE(line.count(','), 49);
        }
    }

    void overSeveralDaysAttacksAreRareAndLate()
    {
        const test::Scratch scratch;
        Task task;
        const QByteArray csv = officeLines({.flows = 10'000, .days = 2}).join('\n').toUtf8();
        const Table flows = readTable({{scratch.write("days.csv", csv)}}, task).table;
        const NumberCells& times = flows.find(Meaning::Start)->numbers;
        VERIFY_NEAR((times.back() - times.front()) / 86'400, 2, 0.2);
        QCOMPARE(flows.classes.levels().size(), 7U);
        QVERIFY(std::ranges::count(flows.labels, Label::Attack) < 250);
        const auto firstAttack = std::ranges::find(flows.labels, Label::Attack) - flows.labels.begin();
        QVERIFY(times[firstAttack] - times.front() > 0.99 * 86'400);
    }

    void theRowsAreThoseThatTheCaptureGives()
    {
        const test::Scratch scratch;
        Task task;
        captureOffice({.flows = 3000}, scratch.path("office.pcap"), task);
        const Table captured = readTable({{scratch.path("office.pcap")}}, task).table;
        const Table written =
            readTable({{scratch.write("office.csv", officeLines({.flows = 3000}).join('\n').toUtf8())}}, task)
                .table;

        // Only the end of the capture ends flows for another reason.
        const auto rowsOf = [&](const Table& table) {
            QStringList rows;
            for (std::size_t row = 0; row < table.rowCount(); ++row) {
                QString& cells = rows.emplace_back(QString::fromUtf8(QByteArrayView(table.classes[row])));
                for (const Field& field : captured.fields()) {
                    if (field.name != u"END_REASON")
                        cells += u',' + table.find(field.name)->cell(row);
                }
            }
            rows.sort();
            return rows;
        };
        QCOMPARE(captured.rowCount(), 3000U);
        QCOMPARE(rowsOf(captured), rowsOf(written));
    }

    void wiresharkNamesThePacketsAndFindsNoFault()
    {
        REQUIRE_TSHARK();
        const test::Scratch scratch;
        Task task;
        captureOffice({.flows = 600}, scratch.path("office.pcap"), task);
        const QString seen = test::tsharkStatistics(scratch.path("office.pcap"));
        for (const char* protocol : {" tls ", " dns ", " ssh ", " smb2 ", " ntp ", " icmp "})
            VERIFY_CONTAINS(seen, protocol);
        for (const char* fault :
             {"Errors", "alformed", "checksum", "not captured", "Duplicate ACK", "out-of-order"})
            QVERIFY2(!seen.contains(fault), fault);
    }

    void theSeedDecidesTheTraffic()
    {
        QCOMPARE(officeLines({.flows = 500, .seed = 3}), officeLines({.flows = 500, .seed = 3}));
        QVERIFY(officeLines({.flows = 500, .seed = 3}) != officeLines({.flows = 500, .seed = 4}));
    }

    void aboutAnEighthAreAttacksOfSixClasses()
    {
        for (const std::uint64_t seed : {0, 1, 2}) {
            QMap<QString, int> classes;
            for (const QString& line : officeLines({.seed = seed}).mid(1)) {
                QCOMPARE(line.section(',', -2, -2), line.endsWith("Benign") ? "0" : "1");
                ++classes[line.section(',', -1)];
            }
            QCOMPARE(classes.size(), 7);
            VERIFY_NEAR(classes["Benign"] / 8000.0, 0.88, 0.025);
            for (const int rows : classes)
                QVERIFY(rows >= 30);
        }
    }

    void withoutAttacksTheSameWorkRemains()
    {
        const QStringList benign = officeLines({.flows = 2000}).filter("Benign");
        QCOMPARE(officeLines({.flows = std::size_t(benign.size()), .attacks = false}).mid(1), benign);
    }

    void addressesArePrivateOrForDocumentation()
    {
        const QRegularExpression start(
            R"(^((10\.\d+\.\d+|192\.0\.2|198\.51\.100|203\.0\.113)\.\d+,\d+,){2})");
        QCOMPARE(officeLines({}).filter(start).size(), 8000);
    }

    void canBeCancelled()
    {
        std::stop_source stop;
        Task task(stop.get_token(), [&stop](const Progress&) { stop.request_stop(); });
        const test::Scratch scratch;
        OutputFile file(scratch.path("office.csv"));
        QVERIFY_THROWS_EXCEPTION(Cancelled, simulateOffice({.flows = 1'000'000'000}, file, task));
    }
};

FLOWSIEVE_TEST(OfficeTest);
#include "office_test.moc"
