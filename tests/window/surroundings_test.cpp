// The window beside the command line, in another locale and in another time zone.
#include "core/workspace/decisions.h"
#include "tests/cli/program.h"
#include "tests/window/analyst.h"
#include "ui/alerts/timeline_chart.h"
#include "ui/models/flow_model.h"
#include "ui/theme/notice.h"
#include "ui/widgets/flow_table.h"

#include <QAbstractButton>
#include <QMessageBox>
#include <QTabBar>

#include <clocale>
#include <future>

using namespace flowsieve;
using namespace flowsieve::test;

namespace {

/// A flow a minute across 09:00 UTC on 2 November 2025, when Los Angeles has 01:00 for the second time.
QByteArray nightLog()
{
    QByteArray log = "time,duration,bytes\n";
    for (int row = 0; row < 120; ++row) {
        log += QString::asprintf("2025-11-02 %02d:%02d:00,0.5,%d\n", 8 + row / 60, row % 60,
                                 100 + row * row % 97)
                   .toUtf8();
    }
    return log;
}

void trainAForest(Analyst& analyst, const QString& log)
{
    analyst.window().desk().jobs.import({{log}});
    QVERIFY(analyst.waitForJobs());
    Settings settings;
    settings.detectors = Settings::parseDetectors({"iforest@raw"});
    analyst.window().desk().jobs.train(settings, std::nullopt, {}, PageId::Alerts);
    QVERIFY(analyst.waitForJobs());
}

QByteArray exportOfAllFlows(Analyst& analyst, const QString& path)
{
    analyst.answerFileDialog(path);
    analyst.window().desk().commands.exportFlows({*analyst.workbench().dataset()->id});
    return analyst.waitForJobs() ? contentOf(path) : QByteArray();
}

/// For this process and those that it starts, until the result goes out of scope.
auto withEnvironment(const char* name, const QByteArray& value)
{
    const QByteArray before = qgetenv(name);
    qputenv(name, value);
    return qScopeGuard([name, before] { before.isNull() ? qunsetenv(name) : qputenv(name, before); });
}

} // namespace

class SurroundingsTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;
    QString m_night = m_scratch.write("night.csv", nightLog());

private slots:
    void theWindowJudgesWhileTheCommandLineAddsRuns()
    {
        Analyst analyst;
        trainAForest(analyst, m_night);
        Workbench& workbench = analyst.workbench();
        const DatasetId night = *workbench.dataset()->id;
        officeFile(m_scratch, "day.csv", 3000);
        auto outcome = std::async(std::launch::async, runCli, m_scratch.path("."),
                                  "evaluate day.csv --detector iforest@raw --workspace \""
                                      + workbench.context().workspace + '"',
                                  QByteArray());
        int changes = 0;
        do {
            workbench.writeLater([night, note = QString::number(++changes)](Workspace& workspace) {
                storeVerdicts(workspace, night, std::array{JudgedRows{{Verdict::Attack, note}, {0}}});
            });
            workbench.flush();
            workbench.refresh();
        } while (outcome.wait_for(std::chrono::milliseconds(5)) != std::future_status::ready);
        QCOMPARE(outcome.get().status, 0);

        workbench.refresh();
        QCoreApplication::processEvents();
        QVERIFY(!analyst.noticeText().contains("workspace"));
        QCOMPARE(workbench.datasets().size(), 2U);
        QCOMPARE(listRuns(workbench.workspace()).size(), 2U);
        QCOMPARE(listVerdicts(workbench.workspace(), night).at(0).judgement.note, QString::number(changes));
    }

    void aRunOfTheCommandLineIsAnnouncedUntilItIsSeen()
    {
        std::optional<Analyst> analyst(std::in_place);
        trainAForest(*analyst, m_night);
        const auto news = [&] {
            QCoreApplication::processEvents();
            return analyst->window().findChild<Notice*>("newRuns")->text();
        };
        QCOMPARE(news(), "");
        officeFile(m_scratch, "later.csv", 500);
        const QString command = "evaluate later.csv --detector iforest@raw --workspace \""
                                + analyst->workbench().context().workspace + "\" --name ";
        QCOMPARE(runCli(m_scratch.path("."), command + "Monday").status, 0);
        QCOMPARE(analyst->see<Notice>("newRuns")->text(), "There is a new run: Monday, on later.csv.");

        analyst.reset();
        QCOMPARE(runCli(m_scratch.path("."), command + "Tuesday").status, 0);
        analyst.emplace(Analyst::WhereLeftOff);
        VERIFY_CONTAINS(news(), "2 new runs. The newest is Tuesday");
        analyst->click("showNewRun");
        QCOMPARE(analyst->workbench().run()->name, "Tuesday");
        QCOMPARE(analyst->window().focusWidget(), analyst->see("incidents"));

        analyst.reset();
        analyst.emplace(Analyst::WhereLeftOff);
        QCOMPARE(news(), "");
    }

    void closingAsksBeforeItCancelsATraining()
    {
        Analyst analyst;
        trainAForest(analyst, m_night);
        Jobs& jobs = analyst.window().desk().jobs;
        Settings endless{Settings::parseDetectors({"ae"})};
        endless.values.set(parameterNamed(u"epochs"), 100'000);
        jobs.train(endless, std::nullopt);
        for (const bool quit : {false, true}) {
            QString question;
            analyst.onNextDialog([&](QWidget* dialog) {
                const auto* box = qobject_cast<QMessageBox*>(dialog);
                question = box->text();
                for (QAbstractButton* button : box->buttons()) {
                    if ((button->text() == "Quit") == quit)
                        button->click();
                }
            });
            QCOMPARE(analyst.window().close(), quit);
            VERIFY_CONTAINS(question, "Training on night.csv");
            QCOMPARE(jobs.isBusy(), !quit);
        }
    }

    void aCellHasTheLocalesDecimalSignButItsCopyAPoint()
    {
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale::German);
        Analyst analyst;
        trainAForest(analyst, m_night);
        analyst.see<QTabBar>("lists")->setCurrentIndex(1);
        const FlowModel& flows = analyst.see<FlowTable>("flows")->flows();
        QVERIFY(eventually([&] { return flows.rowCount() > 0; }) && analyst.waitUntilIdle());
        QCOMPARE(flows.index(0, flows.columnOf({FlowKey::Column, 1})).data().toString(), "0,5");
        for (const char* table : {"flows", "details"})
            VERIFY_CONTAINS(analyst.see<TableView>(table)->asText(), "\t0.5");
    }

    void trainingAgainLeavesOutWhatWasMarkedAsAnAttack()
    {
        Analyst analyst;
        trainAForest(analyst, m_night);
        Workbench& workbench = analyst.workbench();
        workbench.writeLater([night = *workbench.dataset()->id](Workspace& workspace) {
            storeVerdicts(workspace, night, std::array{JudgedRows{{Verdict::Attack}, {3, 4, 5, 9}}});
        });
        for (int repeat = 0; repeat < 2; ++repeat) {
            analyst.window().desk().jobs.train(workbench.run()->settings, std::nullopt);
            QVERIFY(analyst.waitForJobs());
            QCOMPARE(workbench.run()->settings.excludeIf, "line in {5..7, 11}");
        }
    }

    void aDamagedWorkspaceIsRefusedAndTheOpenOneStays()
    {
        Analyst analyst;
        trainAForest(analyst, m_night);
        analyst.workbench().workspace().copyTo(m_scratch.path("whole"));
        analyst.drop(m_scratch.write("cut.flowsieve", contentOf(m_scratch.path("whole")).chopped(1)));
        VERIFY_CONTAINS(analyst.noticeText(), "cut.flowsieve: The workspace is damaged");
        QCOMPARE(analyst.workbench().runs().size(), 1U);
    }

    void aHalfStaysAHalfWhereTheCLibraryWritesACommaForIt()
    {
        if (QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8", m_scratch.path("de_DE.UTF-8")})
            != 0)
            QSKIP("The German locale cannot be made");
        const auto restore = qScopeGuard([] { QVERIFY(std::setlocale(LC_ALL, "")); });
        const auto folder = withEnvironment("LOCPATH", m_scratch.path(".").toUtf8());
        const auto german = withEnvironment("LC_ALL", "de_DE.UTF-8");
        QVERIFY(std::setlocale(LC_ALL, ""));
        QCOMPARE(std::to_string(0.5), "0,500000");
        {
            Analyst analyst;
            trainAForest(analyst, m_night);
        }
        Analyst reopened(Analyst::WhereLeftOff);
        QCOMPARE(exportOfAllFlows(reopened, m_scratch.path("german.csv")).count("Z,0.5,"), 120);

        QCOMPARE(runCli(m_scratch.path("."), "train night.csv --detector ocsvm@raw --gamma 0.5 -o m").status,
                 0);
        const QByteArray scored = runCli(m_scratch.path("."), "score m night.csv --all").output;
        QCOMPARE(scored.count("Z,0.5,"), 120);
        const auto plain = withEnvironment("LC_ALL", "C");
        QCOMPARE(runCli(m_scratch.path("."), "score m night.csv --all").output, scored);
    }

    void chartTableAndExportKeepToUtcAcrossAClockChange()
    {
        const auto restore = qScopeGuard(tzset);
        const auto zone = withEnvironment("TZ", "America/Los_Angeles");
        tzset();
        QCOMPARE(QDateTime::fromSecsSinceEpoch(1'762'074'000).time(), QTime(1, 0));
        QLocale::setDefault(QLocale::English);
        Analyst analyst;
        trainAForest(analyst, m_night);

        auto* chart = analyst.see<TimelineChart>();
        QVERIFY(eventually([&] { return chart->timeline().hasTimes; }));
        const QString period = chart->periodText({0, chart->timeline().binCount() - 1});
        QVERIFY2(period.startsWith("2 Nov 08:00") && period.endsWith("10:00 UTC"), qPrintable(period));

        const QByteArray exported = exportOfAllFlows(analyst, m_scratch.path("pacific.csv"));
        QVERIFY(exported.contains("2025-11-02T08:59:00Z") && exported.contains("2025-11-02T09:00:00Z"));

        analyst.see<QTabBar>("lists")->setCurrentIndex(1);
        const FlowModel& flows = analyst.see<FlowTable>("flows")->flows();
        const auto shown = [&] {
            return flows.index(0, flows.columnOf({FlowKey::Column, 0})).data().toString();
        };
        QVERIFY(eventually([&] { return flows.rowCount() > 0 && !shown().isEmpty(); }));
        QVERIFY2(exported.contains(shown().toUtf8()) && shown().endsWith('Z'), qPrintable(shown()));
    }
};

FLOWSIEVE_TEST(SurroundingsTest);
#include "surroundings_test.moc"
