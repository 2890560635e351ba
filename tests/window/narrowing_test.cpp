#include "core/workspace/flow_view.h"
#include "tests/window/alerts_desk.h"
#include "ui/alerts/filter_bar.h"
#include "ui/alerts/timeline_chart.h"
#include "ui/charts/bar_list.h"

#include <QLabel>

using namespace flowsieve;
using namespace flowsieve::test;

class NarrowingTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;
    QString m_today = officeFile(m_scratch, "today.csv", 1500, 1);

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::English); }

    void aSavedFilterIsThereTheNextDayUntilItIsForgotten()
    {
        std::optional<AlertsDesk> desk(std::in_place);
        desk->trainQuicklyOn(m_today);
        desk->filter("L7_PROTO == TSL");
        VERIFY_CONTAINS(desk->see<QLabel>("filterMistake")->text(), "such as TLS");
        desk->filter("L7_PROTO == TLS");
        const int flows = desk->flows().rowCount();
        QVERIFY(flows > 0);
        QCOMPARE(std::ssize(rowsOf(desk->workbench().workspace(), *desk->flows().view())), flows);
        desk->onNextDialog([](QWidget* dialog) {
            QTest::keyClicks(dialog->findChild<QLineEdit*>(), "Encrypted");
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        QVERIFY(desk->chooseSaved("&Save"));
        desk->filter({});

        desk.reset();
        desk.emplace(Analyst::WhereLeftOff);
        QVERIFY(desk->flows().rowCount() > flows);
        QVERIFY(desk->chooseSaved("Encrypted"));
        QCOMPARE(desk->flows().rowCount(), flows);
        QVERIFY(desk->chooseSaved("&Forget"));
        QVERIFY(!desk->chooseSaved("Encrypted"));
    }

    void aPeriodIsChosenByKeysAndItsMarkedAttacksAreNotLearnt()
    {
        AlertsDesk desk;
        desk.trainQuicklyOn(m_today);
        const int alerts = desk.flows().rowCount();
        auto* chart = desk.see<TimelineChart>();
        const Timeline timeline = chart->timeline();
        const int last = timeline.binCount() / 2;
        const auto brush = [&] {
            QTest::keyClick(chart, Qt::Key_Home);
            QTest::keyClick(chart, Qt::Key_Space);
            for (int bin = 0; bin < last; ++bin)
                QTest::keyClick(chart, Qt::Key_Right);
            QTest::keyClick(chart, Qt::Key_Space);
        };
        brush();
        const qint64 inPeriod = std::reduce(timeline.flagged.begin(), timeline.flagged.begin() + last + 1);
        QCOMPARE(desk.flows().rowCount(), inPeriod);
        desk.press("incidents", Qt::Key_A, Qt::ControlModifier);
        desk.press("incidents", Qt::Key_A);
        QTest::keyClick(chart, Qt::Key_Escape);
        QCOMPARE(desk.flows().rowCount(), alerts);

        brush();
        desk.click("trainOnPeriod");
        QVERIFY(desk.waitForJobs());
        QVERIFY(inPeriod > 0);
        QCOMPARE(std::ssize(desk.workbench().evaluation()->tested.rows),
                 std::reduce(timeline.all.begin() + last + 1, timeline.all.end()) + inPeriod);
    }

    void theFilterBarExplainsCompletesAndIsFedByClicks()
    {
        AlertsDesk desk;
        desk.trainQuicklyOn(m_today);
        const int alerts = desk.flows().rowCount();
        desk.filter("dprot == 22");
        VERIFY_CONTAINS(desk.see<QLabel>("filterMistake")->text(), "dport");
        QCOMPARE(desk.flows().rowCount(), alerts);

        auto* bar = desk.see<FilterBar>("filter");
        desk.type("filter", "verd");
        QVERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Tab);
        QCOMPARE(bar->text(), "verdict ");
        desk.filter({});

        auto* talkers = desk.see<BarList>("talkers");
        const Bar busiest = talkers->bars().at(0);
        QTest::mouseClick(talkers, Qt::LeftButton, {}, talkers->barRect(0).center());
        QCOMPARE(bar->text(), "src == " + busiest.label);
        QCOMPARE(desk.flows().rowCount(), busiest.value);

        desk.press("incidents", Qt::Key_Return);
        const QModelIndex cell = desk.flows().index(0, desk.flows().columnOf({FlowKey::Judged}));
        desk.chooseFromMenu("flows", cell, "Only verdict");
        QCOMPARE(bar->text(), "src == " + busiest.label + " and verdict == none");
        desk.press("flows", Qt::Key_A, Qt::ControlModifier);
        desk.press("flows", Qt::Key_U);
        QCOMPARE(desk.storedVerdicts("unsure"), desk.flows().rowCount());
    }

    void aBrushedPeriodIsTrainedOnAndTheRestScored()
    {
        AlertsDesk desk;
        desk.trainQuicklyOn(m_today);
        desk.settle();
        auto* chart = desk.see<TimelineChart>();
        const Timeline timeline = chart->timeline();
        const int last = timeline.binCount() / 2;
        QTest::mousePress(chart, Qt::LeftButton, {}, chart->positionOf(last));
        QTest::mouseMove(chart, chart->positionOf(0));
        QTest::mouseRelease(chart, Qt::LeftButton, {}, chart->positionOf(0));
        QCOMPARE(desk.flows().rowCount(),
                 std::reduce(timeline.flagged.begin(), timeline.flagged.begin() + last + 1));

        desk.click("trainOnPeriod");
        QVERIFY(desk.waitForJobs());
        QCOMPARE(std::ssize(desk.workbench().evaluation()->tested.rows),
                 std::reduce(timeline.all.begin() + last + 1, timeline.all.end()));
        desk.settle();
        const auto scored = static_cast<qint64>(desk.workbench().evaluation()->tested.size());
        VERIFY_CONTAINS(desk.textsOfAllPages().join(u' '),
                        "of the " + QLocale().toString(scored) + " scored flows");
        QCOMPARE(std::reduce(chart->timeline().flagged.begin(), chart->timeline().flagged.begin() + last + 1),
                 0);
    }
};

FLOWSIEVE_TEST(NarrowingTest);
#include "narrowing_test.moc"
