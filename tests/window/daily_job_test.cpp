#include "tests/cli/program.h"
#include "tests/window/alerts_desk.h"
#include "ui/theme/notice.h"
#include "ui/widgets/note_list.h"

#include <QDialog>
#include <QLabel>
#include <QPlainTextEdit>

using namespace flowsieve;
using namespace flowsieve::test;

static QByteArray unlabelledLog()
{
    QByteArray text = "bytes,packets\n";
    for (int row = 0; row < 600; ++row)
        text += QByteArray::number(500 + row * 37 % 211) + ',' + QByteArray::number(5 + row % 17) + '\n';
    return text;
}

class DailyJobTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;
    QString m_yesterday = officeFile(m_scratch, "yesterday.csv", 1500);
    QString m_today = officeFile(m_scratch, "today.csv", 1500, 1);

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::English); }

    void scoreJudgeAllowRetrainAndFindItAllAgain()
    {
        std::optional<AlertsDesk> desk(std::in_place);
        desk->trainQuicklyOn(m_yesterday);
        desk->window().desk().jobs.saveModel(m_scratch.path("office.model"));
        QVERIFY(desk->waitForJobs());

        // The next morning.
        desk.reset();
        desk.emplace(Analyst::WhereLeftOff);
        desk->window().desk().jobs.score(desk->workbench().models().at(0), {{m_today}});
        QVERIFY(desk->waitForJobs());
        desk->goTo(PageId::Alerts);
        const int alerts = desk->flows().rowCount();
        const int incidents = desk->incidents().rowCount();
        QVERIFY(incidents > 2 && incidents < alerts);
        const qint64 first = std::ssize(desk->incidents().incidentAt(0).rows);
        const Incident second = desk->incidents().incidentAt(1);

        // Each key judges an incident and moves on to the next.
        for (const Qt::Key key : {Qt::Key_A, Qt::Key_B, Qt::Key_U})
            desk->press("incidents", key);
        desk->press("incidents", Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk->storedVerdicts("attack"), first);
        QCOMPARE(desk->storedVerdicts("benign"), std::ssize(second.rows));
        QCOMPARE(desk->storedVerdicts("unsure"), 0);

        desk->press("incidents", Qt::Key_PageUp);
        desk->onNextDialog([](QWidget* dialog) {
            auto* editor = dialog->findChild<QPlainTextEdit*>();
            QTest::keyClicks(editor, "Ticket");
            QTest::keyClick(editor, Qt::Key_Return, Qt::ShiftModifier);
            QTest::keyClicks(editor, "7");
            QTest::keyClick(editor, Qt::Key_Return);
        });
        desk->press("incidents", Qt::Key_N);
        QCOMPARE(desk->see<QLabel>("flowNote")->text(), "Note: Ticket 7");
        desk->see<TableView>("incidents")->selectAll();
        desk->onNextDialog(
            [](QWidget* dialog) { QTest::keyClicks(dialog->findChild<QPlainTextEdit*>(), "seen\r"); });
        desk->press("incidents", Qt::Key_N);
        QCOMPARE(desk->see<QLabel>("flowNote")->text(), "Note: Ticket 7 seen");
        desk->press("incidents", Qt::Key_Z, Qt::ControlModifier);
        desk->see<TableView>("incidents")->selectRow(0);
        desk->press("incidents", Qt::Key_Return);
        QCOMPARE(desk->flows().rowCount(), first);
        QCOMPARE(desk->flows().index(0, desk->flows().columnOf({FlowKey::Judged})).data(),
                 "Attack: Ticket 7");
        desk->press("flows", Qt::Key_Escape);
        QCOMPARE(desk->flows().rowCount(), alerts);

        desk->chooseFromMenu("incidents", desk->incidents().index(1, IncidentModel::Title), "Allow");
        desk->click("addRule");
        const int hidden = desk->see<TableView>("rules")->model()->index(0, 2).data().toInt();
        QVERIFY(hidden >= std::ssize(second.rows));
        QCOMPARE(desk->flows().rowCount(), alerts - hidden);

        desk.reset();
        desk.emplace(Analyst::WhereLeftOff);
        QCOMPARE(desk->flows().rowCount(), alerts - hidden);
        desk->trigger("editRules");
        desk->click("removeRule");
        desk->see<QDialog>()->accept();
        QCOMPARE(desk->flows().rowCount(), alerts);

        desk->click("retrain");
        const QAbstractItemModel* changes = desk->see<TableView>("changes")->model();
        QCOMPARE(changes->index(0, 2).data().toInt(), alerts);
        QCOMPARE(changes->index(1, 1).data().toInt(), std::ssize(second.rows));
        const int promised = changes->index(0, 3).data().toInt();
        QCOMPARE(desk->workbench().models().size(), 1U);
        desk->click("adopt");
        QVERIFY(desk->waitForJobs());
        QCOMPARE(desk->workbench().models().size(), 2U);
        QCOMPARE(desk->flows().rowCount(), promised);

        desk->choose(desk->see("flags"), "All");
        desk->filter("note contains ticket and verdict == attack");
        QCOMPARE(desk->flows().rowCount(), first);

        desk->answerFileDialog(m_scratch.path("judged.csv"));
        desk->click("export");
        QVERIFY(desk->waitForJobs());
        QCOMPARE(contentOf(m_scratch.path("judged.csv")).count(",attack,\"Ticket\n7\"\n"), first);
    }

    void anAdoptedModelReachesTheCommandLineWithItsThreshold()
    {
        AlertsDesk desk;
        const QString log = m_scratch.write("plain.csv", unlabelledLog());
        desk.window().desk().jobs.import({{log}});
        QVERIFY(desk.waitForJobs());
        desk.window().desk().jobs.train({Settings::parseDetectors({"iforest@raw"})}, std::nullopt, {},
                                        PageId::Alerts);
        QVERIFY(desk.waitForJobs());
        desk.press("incidents", Qt::Key_B);
        desk.click("retrain");
        desk.click("adopt");
        QVERIFY(desk.waitForJobs());
        VERIFY_CONTAINS(desk.noticeText(), "Save model");

        desk.goTo(PageId::Results);
        const std::vector<float> scores = desk.workbench().evaluation()->detectors.front().scores;
        const auto above = [&](float threshold) {
            return std::ranges::count_if(scores, [&](float score) { return score > threshold; });
        };
        QVERIFY(above(-0.5F) > above(0));
        desk.workbench().moveThreshold(-0.5F);
        desk.answerFileDialog(m_scratch.path("adopted.model"));
        desk.click("saveModel");
        QVERIFY(desk.waitForJobs());
        VERIFY_CONTAINS(desk.noticeText(), "It holds no addresses");
        QCOMPARE(runCli(m_scratch.path("."), "score adopted.model plain.csv").lines().size(),
                 1 + above(-0.5F));

        for (const QString& input : {log, desk.workbench().context().workspace}) {
            desk.window().desk().jobs.saveModel(input);
            QVERIFY(desk.waitForJobs());
            VERIFY_CONTAINS(desk.noticeText(), "is an input");
        }
        QCOMPARE(contentOf(log), unlabelledLog());

        desk.trigger("reuseRun");
        QCOMPARE(desk.textsOfAllPages().filter("test labels"), QStringList());
    }

    void aWrongModelFileIsRefusedBeforeTheTrafficIsAskedFor()
    {
        AlertsDesk desk;
        QMenu menu;
        desk.window().desk().commands.keepModelsIn(&menu);
        emit menu.aboutToShow();
        desk.answerFileDialog(m_today);
        menu.actions().last()->trigger();
        QVERIFY(desk.waitForJobs());
        VERIFY_CONTAINS(desk.noticeText(), "today.csv: This is not a FlowSieve model");
    }

    void theAlertsWarnOfTrafficThatIsUnlikeTheTrainingData()
    {
        const auto log = [this](const QString& name, int scale) {
            QByteArray text = "bytes,packets\n";
            for (int row = 0; row < 600; ++row)
                text += QByteArray::number(scale * (500 + row * 37 % 200)) + ','
                        + QByteArray::number(scale * (5 + row % 7)) + '\n';
            return m_scratch.write(name, text);
        };
        AlertsDesk desk;
        Jobs& jobs = desk.window().desk().jobs;
        jobs.import({{log("home.csv", 1)}});
        QVERIFY(desk.waitForJobs());
        jobs.train({Settings::parseDetectors({"knn@raw"})}, std::nullopt);
        QVERIFY(desk.waitForJobs());
        jobs.saveModel(m_scratch.path("home.model"));
        QVERIFY(desk.waitForJobs());

        const auto warningAfterScoring = [&](const QString& file) {
            jobs.score(m_scratch.path("home.model"), {{file}});
            if (!desk.waitForJobs())
                return desk.noticeText();
            desk.goTo(PageId::Alerts);
            desk.settle();
            const auto* notice = desk.see<Page>()->findChild<NoteList*>()->findChild<Notice*>();
            return notice->isVisible() ? notice->text() : QString();
        };
        VERIFY_CONTAINS(warningAfterScoring(log("elsewhere.csv", 1000)),
                        "unlike the training data, and 100% of it is flagged");
        QCOMPARE(warningAfterScoring(log("again.csv", 1)), "");
    }
};

FLOWSIEVE_TEST(DailyJobTest);
#include "daily_job_test.moc"
