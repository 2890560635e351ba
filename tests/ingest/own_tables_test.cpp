#include "core/ingest/log_reader.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace flowsieve;
using namespace flowsieve::test;

class OwnTablesTest : public QObject
{
    Q_OBJECT

    static Import readAll(const QStringList& paths)
    {
        Task task;
        return readTable({paths}, task);
    }

    static QByteArray tableOf(const QByteArray& header, const std::function<QByteArray(int)>& row)
    {
        QByteArray text = header + '\n';
        for (int index = 0; index < 60; ++index)
            text += row(index) + '\n';
        return text;
    }

    static QByteArray sizeOf(int row) { return QByteArray::number(row * 37 + 5); }

    Scratch m_scratch;

private slots:
    void aWordForNoneLeavesAColumnANumber()
    {
        const auto row = [](int index) { return (index % 3 == 0 ? "none" : sizeOf(index)) + ",7"; };
        const Table table = readAll({m_scratch.write("none.csv", tableOf("size,hops", row))}).table;
        QCOMPARE(table.columns[0].field.role, Role::Number);
        QVERIFY(qIsNaN(table.columns[0].numbers[0]));
        QCOMPARE(table.columns[0].numbers[1], 42.0);
    }

    void wholeNumbersOfEveryLengthAreRead()
    {
        const auto cellOf = [](int index) {
            return index == 19 ? QByteArray("12a4") : QByteArray("908172635445362").left(1 + index % 15);
        };
        const auto row = [&](int index) { return "7," + cellOf(index); };
        const Table table = readAll({m_scratch.write("lengths.csv", tableOf("hops,IN_BYTES", row))}).table;
        for (int index = 0; index < 60; ++index)
            QCOMPARE(table.columns[1].cell(index), index == 19 ? QString() : QString(cellOf(index)));
    }

    void aColumnThatIsLeftOutIsNamed()
    {
        const auto row = [](int index) { return sizeOf(index) + " pkts,7"; };
        VERIFY_CONTAINS(
            readAll({m_scratch.write("units.csv", tableOf("size,hops", row))}).summary.notes().join(u' '),
            "no detector: size");
    }

    void underIsBenignTrueIsBenign()
    {
        const auto row = [](int index) { return sizeOf(index) + (index < 45 ? ",True" : ",False"); };
        const ImportSummary summary =
            readAll({m_scratch.write("flag.csv", tableOf("size,is_benign", row))}).summary;
        QCOMPARE(summary.count(Label::Benign), 45);
        QCOMPARE(summary.count(Label::Attack), 15);
    }

    void blanksSeparateCells()
    {
        const auto row = [](int index) { return "10.0.0.1 " + sizeOf(index) + " ACCEPT"; };
        const Table table = readAll({m_scratch.write("vpc.txt", tableOf("srcaddr bytes action", row))}).table;
        QCOMPARE(table.rowCount(), 60U);
        QCOMPARE(table.find(u"bytes")->numbers[1], 42.0);
    }

    void aFolderIsReadOnceAndWithoutItsOwnAlerts()
    {
        const QString log = m_scratch.write(
            "logs/a.csv", tableOf("size,hops", [](int index) { return sizeOf(index) + ",7"; }));
        m_scratch.write("logs/alerts.csv", "size,hops,score,flagged,file,line\n5,7,1.5,1,a.csv,2\n");
        const ImportSummary summary = readAll({m_scratch.path("logs"), log}).summary;
        QCOMPARE(summary.rows, 60);
        QCOMPARE(summary.skippedFiles.size(), 2U);
    }
};

FLOWSIEVE_TEST(OwnTablesTest);
#include "own_tables_test.moc"
