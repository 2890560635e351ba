#include "tests/window/alerts_desk.h"
#include "ui/alerts/filter_bar.h"
#include "ui/theme/notice.h"

#include <QDialog>

using namespace flowsieve;
using namespace flowsieve::test;

class VerdictsTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;
    QString m_yesterday = officeFile(m_scratch, "yesterday.csv", 1500);
    QString m_today = officeFile(m_scratch, "today.csv", 1500, 1);

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::English); }

    void aVerdictThatCannotBeStoredIsTakenBackAndTheEarlierOnesMoveWithTheFile()
    {
        const QString path = m_scratch.path("work.flowsieve");
        const QString moved = m_scratch.path("moved.flowsieve");
        std::optional<AlertsDesk> desk(std::in_place);
        desk->workbench().open(path, Workspace::CreateIfMissing);
        desk->trainQuicklyOn(m_today);
        const qint64 first = std::ssize(desk->incidents().incidentAt(0).rows);
        desk->press("incidents", Qt::Key_B);
        desk->workbench().flush();
        QVERIFY(QFile::rename(path, moved));

        desk->press("incidents", Qt::Key_A);
        QVERIFY(eventually([&] { return desk->noticeText().contains("was not saved"); }));
        QVERIFY(desk->waitUntilIdle());
        VERIFY_CONTAINS(desk->noticeText(), "taken back. " + path + ": The workspace is not there");
        QCOMPARE(desk->incidents().index(0, IncidentModel::Judged).data().toString(), "Benign");
        QCOMPARE(desk->incidents().index(1, IncidentModel::Judged).data().toString(), "");
        desk->window().desk().jobs.import({{m_yesterday}});
        QVERIFY(desk->waitForJobs());
        desk.reset();
        QVERIFY(!QFile::exists(path));

        desk.emplace(Analyst::WhereLeftOff);
        VERIFY_CONTAINS(desk->noticeText(), path + ", is no longer there");
        desk->drop(moved);
        QCOMPARE(desk->storedVerdicts("benign"), first);
        QCOMPARE(desk->storedVerdicts("attack"), 0);

        // This time the window follows the file.
        desk->goTo(PageId::Alerts);
        desk->press("incidents", Qt::Key_U);
        desk->workbench().flush();
        QVERIFY(QFile::rename(moved, m_scratch.path("again.flowsieve")));
        desk->drop(m_scratch.path("again.flowsieve"));
        QCOMPARE(desk->storedVerdicts("unsure"), first);
        desk->window().desk().commands.newWorkspace();
    }

    void oneUndoTakesBackAVerdictOnAllRowsAndRestoresThoseThatItReplaced()
    {
        AlertsDesk desk;
        desk.trainQuicklyOn(m_today);
        const qint64 alerts = desk.flows().rowCount();
        const qint64 first = std::ssize(desk.incidents().incidentAt(0).rows);
        const qint64 second = std::ssize(desk.incidents().incidentAt(1).rows);
        const auto stored = [&] {
            return QList{desk.storedVerdicts("attack"), desk.storedVerdicts("unsure"),
                         desk.storedVerdicts("benign")};
        };
        desk.press("incidents", Qt::Key_A);
        desk.press("incidents", Qt::Key_U);
        desk.press("incidents", Qt::Key_A, Qt::ControlModifier);
        desk.press("incidents", Qt::Key_B);
        QCOMPARE(stored(), (QList<qint64>{0, 0, alerts}));

        desk.press("incidents", Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(stored(), (QList<qint64>{first, second, 0}));
        for (int row = 0; const char* shown : {"Attack", "Unsure", ""})
            QCOMPARE(desk.incidents().index(row++, IncidentModel::Judged).data().toString(), shown);

        desk.press("incidents", Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(stored(), (QList<qint64>{0, 0, alerts}));
    }

    void anAllowRuleWarnsOfMarkedAttacksAndLeavesThemInView()
    {
        AlertsDesk desk;
        desk.trainQuicklyOn(m_today);
        const qint64 attacks = std::ssize(desk.incidents().incidentAt(0).rows);
        desk.press("incidents", Qt::Key_A);
        desk.trigger("editRules");
        auto* draft = desk.see<QDialog>()->findChild<FilterBar*>();
        QTest::keyClicks(draft, "line > 0");
        VERIFY_CONTAINS(desk.see<Notice>("ruleWarning")->text(),
                        QStringLiteral("matches %1 of").arg(attacks));
        desk.click("addRule");
        QCOMPARE(desk.flows().rowCount(), attacks);
    }

    void aHeldShiftKeyDoesNotWidenWhatTheNextVerdictFallsOn()
    {
        AlertsDesk desk;
        desk.trainQuicklyOn(m_today);
        desk.settle();
        auto* table = desk.see<TableView>("incidents");
        QTest::keyPress(table, Qt::Key_Shift, Qt::ShiftModifier);
        table->selectOnly(2);
        QTest::keyRelease(table, Qt::Key_Shift);
        QCOMPARE(table->selectionModel()->selectedRows(), {desk.incidents().index(2, 0)});
    }
};

FLOWSIEVE_TEST(VerdictsTest);
#include "verdicts_test.moc"
