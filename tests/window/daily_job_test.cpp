#include "core/workspace/decisions.h"
#include "tests/cli/program.h"
#include "tests/window/analyst.h"
#include "ui/alerts/filter_bar.h"
#include "ui/alerts/incident_model.h"
#include "ui/alerts/timeline_chart.h"
#include "ui/charts/bar_list.h"
#include "ui/theme/notice.h"
#include "ui/widgets/flow_table.h"
#include "ui/widgets/note_list.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTextDocumentFragment>

using namespace flowsieve;
using namespace flowsieve::test;

/// The Alerts page, as the analyst sees it once it has caught up.
class AlertsDesk : public Analyst
{
public:
    using Analyst::Analyst;

    void settle()
    {
        QVERIFY(eventually([this] { return workbench().details() && workbench().evaluation(); })
                && waitUntilIdle());
    }

    IncidentModel& incidents()
    {
        settle();
        return *window().findChild<IncidentModel*>();
    }

    FlowModel& flows()
    {
        settle();
        return window().findChild<FlowTable*>("flows")->flows();
    }

    void filter(const QString& text)
    {
        type("filter", text);
        if (text.isEmpty())
            QTest::keyClick(see("filter"), Qt::Key_Backspace);
        QTest::keyClick(see("filter"), Qt::Key_Return);
        settle();
    }

    void press(const QString& table, Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        settle();
        QApplication::setActiveWindow(&window());
        see(table)->setFocus();
        QTest::keyClick(see(table), key, modifiers);
    }

    /// Right-clicks a cell, and chooses the first entry that begins so.
    void chooseFromMenu(const QString& name, const QModelIndex& cell, const QString& entry)
    {
        auto* table = see<TableView>(name);
        emit table->customContextMenuRequested(table->visualRect(cell).center());
        auto* menu = see<QMenu>();
        const QList<QAction*> actions = menu->actions();
        const auto found =
            std::ranges::find_if(actions, [&](QAction* action) { return action->text().startsWith(entry); });
        QVERIFY(found != actions.end());
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
    }

    /// False if the menu of saved filters has no entry that begins so.
    bool chooseSaved(const QString& entry)
    {
        QMenu* menu = see<QPushButton>("savedFilters")->menu();
        emit menu->aboutToShow();
        for (QAction* action : menu->actions()) {
            if (action->text().startsWith(entry)) {
                action->trigger();
                return true;
            }
        }
        return false;
    }

    void trainQuicklyOn(const QString& file)
    {
        drop(file);
        QVERIFY(waitForJobs());
        Settings settings;
        settings.detectors = Settings::parseDetectors({"iforest"});
        window().desk().jobs.train(settings, std::nullopt, {}, PageId::Alerts);
        QVERIFY(waitForJobs());
    }

    qint64 storedVerdicts(const QString& verdict)
    {
        workbench().flush();
        return workbench().workspace().integer("SELECT count(*) FROM verdicts WHERE verdict = '" + verdict
                                               + "'");
    }
};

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

    void hostileCellsStayText()
    {
        const QString source = "<img src=x>'; DROP TABLE verdicts; =cmd()&";
        QByteArray log = contentOf(m_today);
        AlertsDesk desk;
        desk.trainQuicklyOn(m_today);
        desk.settle();
        const QString busiest = desk.see<BarList>("talkers")->bars().at(0).label;
        desk.trainQuicklyOn(
            m_scratch.write("hostile.csv", log.replace(busiest.toUtf8() + ',', source.toUtf8() + ',')));
        desk.settle();

        auto* talkers = desk.see<BarList>("talkers");
        const Bar bar = talkers->bars().at(0);
        QCOMPARE(bar.label, source);
        QTest::mouseClick(talkers, Qt::LeftButton, {}, talkers->barRect(0).center());
        QCOMPARE(desk.flows().rowCount(), bar.value);
        QCOMPARE(std::ssize(rowsOf(desk.workbench().workspace(), *desk.flows().view())), bar.value);
        const QModelIndex title = desk.incidents().index(0, IncidentModel::Title);
        VERIFY_CONTAINS(title.data().toString(), source);
        VERIFY_CONTAINS(QTextDocumentFragment::fromHtml(title.data(Qt::ToolTipRole).toString()).toPlainText(),
                        source);
        for (const QLabel* label : desk.window().findChildren<QLabel*>())
            QVERIFY(!label->text().contains("<img") || label->textFormat() == Qt::PlainText);
    }

    void noCellTurnsTheTextAroundItBackwards()
    {
        const QChar rightToLeftOverride(0x202E);
        QString log = "src_ip,dst_ip,service,by\\tes,label\n";
        for (int row = 0; row < 300; ++row) {
            log += (row < 290 ? QStringLiteral("10.0.0.1,10.0.0.9,web,%1,Benign\n")
                              : QStringLiteral("a\\b,10.0.0.9,c\\d,%1e3,e\\f\n"))
                       .arg(500 + row);
        }
        AlertsDesk desk;
        Jobs& jobs = desk.window().desk().jobs;
        jobs.import({{m_scratch.write("turned.csv", log.replace(u'\\', rightToLeftOverride).toUtf8())}});
        QVERIFY(desk.waitForJobs());
        jobs.train({Settings::parseDetectors({"knn@raw"})}, std::nullopt, {}, PageId::Alerts);
        QVERIFY(desk.waitForJobs());
        desk.settle();
        desk.see<QTabBar>("lists")->setCurrentIndex(1);
        desk.settle();

        VERIFY_CONTAINS(desk.see<QLabel>("reasons")->text(), "\uFFFD");
        VERIFY_CONTAINS(desk.see<TableView>("details")->asText(), "e\uFFFDf");
        QCOMPARE(desk.textsOfAllPages().filter(rightToLeftOverride), QStringList());

        const QModelIndex cell = desk.flows().index(0, desk.flows().columnOf({FlowKey::Class}));
        desk.chooseFromMenu("flows", cell, "Only class");
        QCOMPARE(desk.flows().rowCount(), 10);
    }
};

FLOWSIEVE_TEST(DailyJobTest);
#include "daily_job_test.moc"
