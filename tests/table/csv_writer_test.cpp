#include "core/table/csv_writer.h"
#include "tests/support/suite.h"

using namespace flowsieve;

class CsvWriterTest : public QObject
{
    Q_OBJECT

private slots:
    void hostileTextStaysText_data()
    {
        QTest::addColumn<QString>("cell");
        QTest::addColumn<QString>("written");
        QTest::newRow("plain") << "DoS" << "DoS";
        QTest::newRow("formula") << "=cmd()" << "'=cmd()";
        QTest::newRow("padded formula") << " @SUM(A1)" << "' @SUM(A1)";
        QTest::newRow("sum") << "-1+2" << "'-1+2";
        QTest::newRow("negative number") << "-1.5" << "-1.5";
        QTest::newRow("dash") << "-" << "-";
        QTest::newRow("quote") << "a\"b,c" << "\"a\"\"b,c\"";
        QTest::newRow("formula after a semicolon") << "a;=1" << "\"a;=1\"";
    }

    void hostileTextStaysText()
    {
        QFETCH(QString, cell);
        CsvWriter csv;
        csv.addText(cell);
        QTEST(QString::fromStdString(csv.take()), "written");
    }
};

FLOWSIEVE_TEST(CsvWriterTest);
#include "csv_writer_test.moc"
