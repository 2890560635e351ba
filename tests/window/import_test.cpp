#include "tests/window/analyst.h"
#include "ui/data/choice_table.h"
#include "ui/data/column_table.h"

using namespace flowsieve;
using namespace flowsieve::test;

namespace {

/// A firewall's own log, in which `hops` alone tells what was dropped.
QByteArray firewallLog(int rows)
{
    QByteArray log = "zone;size;hops;version;action\n";
    for (int row = 0; row < rows; ++row) {
        const bool dropped = row % 3 == 0;
        log += QByteArray::number(row % 4) + ';' + QByteArray::number(row * 37 % 11) + ",5;"
               + (dropped ? "9" : "2") + ";7;" + (dropped ? "drop" : "pass") + '\n';
    }
    return log;
}

} // namespace

class ImportTest : public QObject
{
    Q_OBJECT

private slots:
    void choicesForAnUnknownTableAreAskedForAndRemembered()
    {
        const Scratch scratch;
        Analyst analyst;
        analyst.drop(scratch.write("monday.csv", firewallLog(300)));
        const auto choose = [&](const char* table, int row, const char* choice) {
            QVERIFY(eventually([&] { return analyst.see("open")->isEnabled(); }));
            analyst.choose(analyst.see<ChoiceTable>(table)->cellWidget(row, 1), choice);
        };
        choose("columns", 0, "Category");
        choose("columns", 4, "Label");
        choose("labels", 0, "Benign");
        QVERIFY(eventually([&] { return analyst.see("open")->isEnabled(); }));
        analyst.click("open");
        QVERIFY(analyst.waitForJobs());
        QCOMPARE(analyst.workbench().dataset()->summary.count(Label::Attack), 100);

        const QStringList columns = analyst.see<ColumnTable>()->asText().split(u'\n');
        VERIFY_CONTAINS(columns[1], "zone\tCategory");
        VERIFY_CONTAINS(columns[3], "Gives the label away");
        VERIFY_CONTAINS(columns[4], "Constant");
        QCOMPARE(columns.filter("Gives").size(), 1);

        analyst.drop(scratch.write("tuesday.csv", firewallLog(30)));
        QVERIFY(analyst.waitForJobs());
        QCOMPARE(analyst.workbench().dataset()->summary.count(Label::Benign), 20);
        QCOMPARE(analyst.workbench().dataset()->table->columns[1].numbers[0], 0.5);
    }
};

FLOWSIEVE_TEST(ImportTest);
#include "import_test.moc"
