#include "core/model/model_file.h"
#include "tests/window/analyst.h"
#include "ui/charts/bar_list.h"
#include "ui/charts/confusion_matrix.h"
#include "ui/charts/line_chart.h"
#include "ui/charts/score_histogram.h"
#include "ui/theme/metric_tile.h"
#include "ui/widgets/flow_table.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QTabBar>

using namespace flowsieve;
using namespace flowsieve::test;

namespace {

FlowModel& loadedFlows(Analyst& analyst)
{
    FlowModel& flows = analyst.see<FlowTable>("flows")->flows();
    eventually([&] { return !flows.isLoading(); });
    return flows;
}

void dragThreshold(ScoreHistogram* histogram, double to, const std::function<void()>& beforeRelease)
{
    eventually([&] { return histogram->bins().count() > 0; });
    QTest::mousePress(histogram, Qt::LeftButton, {}, histogram->positionOf(histogram->threshold()));
    QTest::mouseMove(histogram, histogram->positionOf(to));
    beforeRelease();
    QTest::mouseRelease(histogram, Qt::LeftButton, {}, histogram->positionOf(to));
}

} // namespace

class WorkflowTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;
    QString m_day = officeFile(m_scratch, "day.csv", 1500);

    /// Opens day.csv, with the paper's settings on the Train page.
    void openDay(Analyst& analyst) const
    {
        analyst.drop(m_day);
        QVERIFY(analyst.waitForJobs());
        QCOMPARE(analyst.see<MetricTile>("rows")->value(), "1,500");
        analyst.goTo(PageId::Train);
        analyst.click("paperSettings");
    }

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::English); }

    void openTrainCancelTrainDragBrowseExportReopen()
    {
        std::optional<Analyst> analyst(std::in_place);
        openDay(*analyst);

        analyst->type("epochs", "100000");
        analyst->click("train");
        QVERIFY(eventually([&] { return !analyst->see<LineChart>()->series().empty(); }));
        analyst->click("cancel");
        QVERIFY(analyst->see("train")->isEnabled());
        QVERIFY(analyst->waitForJobs());
        QCOMPARE(analyst->workbench().workspace().integer("SELECT count(*) FROM runs"), 0);
        QCOMPARE(analyst->noticeText(), "Cancelled: Training on day.csv. Nothing of it was kept.");

        QVERIFY(analyst->trainQuickly());
        QCOMPARE(analyst->window().currentPage(), PageId::Results);
        auto* matrix = analyst->see<ConfusionMatrix>();
        const qint64 falseAlarmsBefore = matrix->count(false, true);
        const QString tileBefore = analyst->see<MetricTile>("fpr")->value();
        qint64 falseAlarmsWhileDragging = 0;
        dragThreshold(analyst->see<ScoreHistogram>(), -0.8,
                      [&] { falseAlarmsWhileDragging = matrix->count(false, true); });
        const qint64 falseAlarms = matrix->count(false, true);
        const QString tile = analyst->see<MetricTile>("fpr")->value();
        QVERIFY(falseAlarmsWhileDragging > falseAlarmsBefore);
        QVERIFY(tile != tileBefore);
        QCOMPARE(analyst->workbench().runs().size(), 1U);

        QTest::mouseClick(matrix, Qt::LeftButton, {}, matrix->cellRect(false, true).center());
        QCOMPARE(loadedFlows(*analyst).rowCount(), falseAlarms);
        QVERIFY(analyst->see<TableView>("details")->asText().contains("Class\tBenign"));

        QVERIFY(
            eventually([&] { return analyst->see<TableView>("details")->asText().contains("Benign 3"); }));
        VERIFY_CONTAINS(analyst->see<QLabel>("reasons")->text(), "usually");

        QStringList status;
        connect(
            &analyst->window().desk().jobs, &Jobs::started, this,
            [&](const QString& title, const JobRunner* runner) {
                status = {title};
                connect(runner, &JobRunner::progressed, this,
                        [&](const Progress& progress) { status << progress.stage; });
            },
            Qt::SingleShotConnection);
        analyst->answerFileDialog(m_scratch.path("alarms"));
        analyst->click("export");
        QVERIFY(analyst->waitForJobs());
        status.removeDuplicates();
        QCOMPARE(status, (QStringList{"Exporting to alarms.csv", "Finding the rows",
                                      "Finding the reasons for each alert"}));
        const QByteArray exported = contentOf(m_scratch.path("alarms.csv"));
        QCOMPARE(exported.count('\n'), falseAlarms + 1);
        QCOMPARE(exported.count(",0,Benign,"), falseAlarms);

        analyst->answerFileDialog(m_scratch.path("weekly"));
        analyst->trigger("savePdfReport");
        QVERIFY(analyst->waitForJobs());
        QVERIFY(contentOf(m_scratch.path("weekly.pdf")).startsWith("%PDF"));

        // The workspace was never named.
        analyst.reset();
        analyst.emplace(Analyst::WhereLeftOff);
        QCOMPARE(analyst->window().currentPage(), PageId::Alerts);
        QCOMPARE(loadedFlows(*analyst).rowCount(), falseAlarms);
        analyst->goTo(PageId::Results);
        QCOMPARE(analyst->see<MetricTile>("fpr")->value(), tile);
        analyst->goTo(PageId::Train);
        QCOMPARE(analyst->see<QLineEdit>("layers")->text(), "24-8");

        const QString unnamed = analyst->workbench().context().workspace;
        analyst->answerFileDialog(m_scratch.path("named"));
        analyst->trigger("saveWorkspaceAs");
        QVERIFY(analyst->waitForJobs());
        QVERIFY(!QFile::exists(unnamed));
        analyst.reset();
        analyst.emplace();
        analyst->drop(m_scratch.path("named.flowsieve"));
        analyst->goTo(PageId::Results);
        QCOMPARE(analyst->see<ConfusionMatrix>()->count(false, true), falseAlarms);
    }

    void aNewNuRefitsOnlyTheSvmAndTheModelKeepsIt()
    {
        Analyst analyst;
        openDay(analyst);
        QVERIFY(analyst.trainQuickly());
        analyst.type("nu", "0.2");
        analyst.click("refit");
        QVERIFY(analyst.waitForJobs());
        QCOMPARE(analyst.workbench().evaluation()->timings.toJson().keys().filter(".fit"),
                 QStringList("ocsvm.fit"));
        QVERIFY(analyst.workbench().run()->isOptimistic(0));

        analyst.answerFileDialog(m_scratch.path("office"));
        analyst.click("saveModel");
        QVERIFY(analyst.waitForJobs());
        QCOMPARE(readModel(m_scratch.path("office.model")).settings.values[parameterNamed(u"nu")], 0.2);

        analyst.window().desk().jobs.score(analyst.workbench().models().at(0),
                                           {{officeFile(m_scratch, "next.csv", 300, 1)}});
        QVERIFY(analyst.waitForJobs());
        QCOMPARE(analyst.workbench().dataset()->name, "next.csv");
        QCOMPARE(analyst.workbench().evaluation()->tested.size(), 300U);
    }

    void aClassLeadsToItsFlowsWhichSortByAnyColumn()
    {
        Analyst analyst;
        openDay(analyst);
        QVERIFY(analyst.trainQuickly());
        auto* classes = analyst.see<BarList>();
        const Bar bar = classes->bars().at(1);
        QTest::mouseClick(classes, Qt::LeftButton, {}, classes->barRect(1).center());
        const FlowModel& flows = loadedFlows(analyst);
        QVERIFY(bar.detail.endsWith(QStringLiteral(" of %1").arg(flows.rowCount())));
        QCOMPARE(flows.index(0, flows.columnOf({FlowKey::Class})).data(), bar.label);

        const int port = flows.columnOf({FlowKey::Column, 1});
        QHeaderView* header = analyst.see<FlowTable>("flows")->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(port) + 20, 5});
        loadedFlows(analyst);
        for (int row = 1; row < flows.rowCount(); ++row)
            QVERIFY(flows.index(row - 1, port).data().toInt() <= flows.index(row, port).data().toInt());
    }

    void oneFilesResultsNeverAppearUnderAnother()
    {
        Analyst analyst;
        openDay(analyst);
        analyst.type("layers", "24-8");
        analyst.type("epochs", "1000");
        analyst.click("train");
        analyst.drop(officeFile(m_scratch, "other.csv", 200, 2));
        QVERIFY(analyst.waitForJobs());
        QCOMPARE(analyst.workbench().dataset()->name, "other.csv");
        QVERIFY(!analyst.workbench().run());

        analyst.choose(analyst.see("datasets"), "day.csv");
        QCOMPARE(analyst.see<QListWidget>("runs")->count(), 1);
    }

    void aFileThatHasMovedIsAskedForWhenItsRolesAreToChange()
    {
        Analyst analyst;
        analyst.drop(officeFile(m_scratch, "here.csv", 200));
        QVERIFY(analyst.waitForJobs());
        QVERIFY(QFile::rename(m_scratch.path("here.csv"), m_scratch.path("there.csv")));
        analyst.answerFileDialog(m_scratch.path("there.csv"));
        analyst.click("changeRoles");
        QVERIFY(eventually([&] { return analyst.see("open")->isEnabled(); }));
        QCOMPARE(analyst.see("open")->window()->windowTitle(), "Open there.csv");
    }

    void closingInMidTrainingLeavesNoRun()
    {
        QString path;
        {
            Analyst analyst;
            openDay(analyst);
            analyst.type("epochs", "100000");
            analyst.click("train");
            QVERIFY(eventually([&] { return !analyst.see<LineChart>()->series().empty(); }));
            path = analyst.workbench().context().workspace;
        }
        QCOMPARE(Workspace(path).integer("SELECT count(*) FROM runs"), 0);
    }

    void badInputIsExplainedAndChangesNothing()
    {
        Analyst analyst;
        openDay(analyst);
        analyst.type("nu", "1.5");
        analyst.click("train");
        VERIFY_CONTAINS(analyst.noticeText(), "above 0 and at most 1");
        analyst.drop(m_scratch.write("empty.csv", ""));
        QVERIFY(analyst.waitForJobs());
        VERIFY_CONTAINS(analyst.noticeText(), "empty.csv: ");
        QCOMPARE(analyst.workbench().datasets().size(), 1U);
        QVERIFY(analyst.workbench().runs().empty());
    }

    void aDecimalCommaOnScreenNeverReachesFiles()
    {
        QLocale::setDefault(QLocale::German);
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::English); });
        Analyst analyst;
        analyst.drop(m_day);
        QVERIFY(analyst.waitForJobs());
        analyst.goTo(PageId::Train);
        analyst.click("paperSettings");
        analyst.type("gamma", "0,5");
        QVERIFY(analyst.trainQuickly());
        QCOMPARE(analyst.workbench().workspace().integer("SELECT 10 * (settings ->> 'gamma') FROM runs"), 5);

        analyst.goTo(PageId::Alerts);
        analyst.see<QTabBar>("lists")->setCurrentIndex(1);
        loadedFlows(analyst);
        analyst.answerFileDialog(m_scratch.path("german.csv"));
        analyst.click("export");
        QVERIFY(analyst.waitForJobs());
        const QByteArrayList lines = contentOf(m_scratch.path("german.csv")).split('\n');
        const qsizetype score = lines[0].split(',').indexOf("score");
        QVERIFY(lines[1].split(',').at(score).contains('.'));
    }
};

FLOWSIEVE_TEST(WorkflowTest);
#include "workflow_test.moc"
