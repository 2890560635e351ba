// The default detector in the window: its budget, what it chose, and its suspects.
#include "tests/window/analyst.h"
#include "ui/theme/metric_tile.h"
#include "ui/widgets/run_text.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

using namespace flowsieve;
using namespace flowsieve::test;

class BudgetTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::English); }

    void setTheBudgetTrainAndExcludeSuspects()
    {
        Analyst analyst;
        analyst.drop(officeFile(m_scratch, "day.csv", 1500));
        QVERIFY(analyst.waitForJobs());
        analyst.goTo(PageId::Train);
        analyst.type("false-alarms", "0.05");
        QVERIFY(eventually([&] { return analyst.see<QLabel>("budgetMeaning")->text().contains("an hour"); }));
        VERIFY_CONTAINS(analyst.see<QLabel>("budgetMeaning")->text(), "5% of normal traffic");
        QCOMPARE(analyst.see<QLineEdit>("percentile")->placeholderText(), "95");

        QVERIFY(analyst.trainQuickly());
        QCOMPARE(analyst.see<MetricTile>("fpr")->detail(), "5.0% promised");
        VERIFY_CONTAINS(analyst.see<QLabel>("chosen")->text(), "Layers 24-8, Epochs 8, ν");

        const QString filter = analyst.workbench().evaluation()->suspects.front().filter;
        analyst.onNextDialog([](QWidget* dialog) {
            dialog->findChild<QCheckBox*>()->click();
            dialog->findChild<QPushButton*>("exclude")->click();
        });
        analyst.click("suspects");
        QVERIFY(analyst.waitForJobs());
        QCOMPARE(analyst.workbench().runs().size(), 2U);
        QCOMPARE(analyst.workbench().run()->settings.excludeIf, filter);
    }

    void rarityIsRoundedDownAndClaimsNoMoreThanIsKnown()
    {
        QCOMPARE(rarityText({0.01, 99'999}, 1.6F), "Stranger than 99.974% of normal traffic");
        QCOMPARE(rarityText({0.01, 299}, 9), "Stranger than 99.66% of normal traffic");
    }
};

FLOWSIEVE_TEST(BudgetTest);
#include "budget_test.moc"
