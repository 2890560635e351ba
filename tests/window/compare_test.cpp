#include "tests/window/analyst.h"
#include "ui/charts/heat_map.h"
#include "ui/charts/line_chart.h"
#include "ui/widgets/flow_table.h"

#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QTabWidget>

using namespace flowsieve;
using namespace flowsieve::test;

class CompareTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;
    std::optional<Analyst> m_analyst;

    void openTab(const QString& title)
    {
        m_analyst->goTo(PageId::Compare);
        auto* tabs = m_analyst->see<QTabWidget>();
        for (int index = 0; index < tabs->count(); ++index) {
            if (tabs->tabText(index) == title)
                QTest::mouseClick(tabs->tabBar(), Qt::LeftButton, {},
                                  tabs->tabBar()->tabRect(index).center());
        }
    }

private slots:
    void init()
    {
        QLocale::setDefault(QLocale::English);
        m_analyst.emplace().drop(officeFile(m_scratch, "day.csv", 1200));
        QVERIFY(m_analyst->waitForJobs());
        m_analyst->goTo(PageId::Train);
        m_analyst->click("paperSettings");
    }

    void cleanup() { m_analyst.reset(); }

    void tickedDetectorsAreRankedAndTheirDisagreementsLeadToFlows()
    {
        m_analyst->click("knn");
        m_analyst->click("logistic");
        QVERIFY(m_analyst->trainQuickly());
        QCOMPARE(m_analyst->window().currentPage(), PageId::Compare);

        const QStringList lines = m_analyst->see<TableView>("leaderboard")->asText().trimmed().split(u'\n');
        QCOMPARE(lines.size(), 1 + 6);
        QCOMPARE(lines.filter("\tsupervised\t").size(), 1);
        const auto f1In = [](const QString& line) {
            return line.section(u'\t', 2, 2).section(u' ', 0, 0).toDouble();
        };
        QVERIFY(std::ranges::is_sorted(lines.mid(1), std::greater(), f1In));

        for (const char* tab : {"Measures", "Curves", "Attack classes", "Confusion", "Latent space"}) {
            openTab(tab);
            QVERIFY2(!m_analyst->see<Chart>()->isEmpty(), tab);
        }

        openTab("Disagreements");
        auto* map = m_analyst->see<HeatMap>();
        QVERIFY(eventually([&] { return !map->isEmpty(); }));
        const auto expected = static_cast<int>(map->grid().cells[2 * 6 + 5].value);
        QVERIFY(expected > 0);
        QTest::mouseClick(map, Qt::LeftButton, {}, map->cellRect(2, 5).center());
        const FlowModel& flows = m_analyst->see<FlowTable>("flows")->flows();
        QVERIFY(eventually([&] { return !flows.isLoading(); }));
        QCOMPARE(flows.rowCount(), expected);
    }

    void aPointOfAStudyStartsAnOptimisticRunThatCanBeComparedAndDeleted()
    {
        m_analyst->type("layers", "24-8");
        m_analyst->type("epochs", "8");
        m_analyst->trigger("study percentile");
        QVERIFY(m_analyst->waitForJobs());
        auto* sweep = m_analyst->see<LineChart>();
        QCOMPARE(sweep->series().size(), 4U);
        QTest::mouseClick(sweep, Qt::LeftButton, {}, sweep->positionOf(sweep->series()[0].points[3]));
        QCOMPARE(m_analyst->see<QLineEdit>("percentile")->text(), "95");
        QVERIFY(m_analyst->trainQuickly());

        m_analyst->onNextDialog([](QWidget* dialog) {
            dialog->findChild<QLineEdit*>()->setText("<b>picked</b>");
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        m_analyst->trigger("renameRun");
        openTab("Settings");
        QMenu* others = m_analyst->see<QPushButton>("otherRuns")->menu();
        emit others->aboutToShow();
        others->actions().first()->trigger();
        const auto* settings = m_analyst->see<TableView>("settings");
        QVERIFY(eventually([&] { return settings->model()->columnCount() == 3; }));
        VERIFY_CONTAINS(settings->asText(), "Setting\t<b>picked</b>\tPercentile\nPercentile\t95\t90\n");
        QCOMPARE(m_analyst->see<TableView>("leaderboard")->asText().count("optimistic"), 4);

        m_analyst->onNextDialog([](QWidget* dialog) {
            const auto* box = qobject_cast<QMessageBox*>(dialog);
            for (QAbstractButton* button : box->buttons()) {
                if (box->buttonRole(button) == QMessageBox::DestructiveRole)
                    button->click();
            }
        });
        m_analyst->trigger("deleteRun");
        QVERIFY(m_analyst->waitForJobs());
        QCOMPARE(m_analyst->workbench().runs().size(), 1U);
        QCOMPARE(m_analyst->workbench().run()->name, "Percentile");
    }
};

FLOWSIEVE_TEST(CompareTest);
#include "compare_test.moc"
