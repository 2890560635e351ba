#include "core/workspace/flow_view.h"
#include "tests/window/alerts_desk.h"
#include "ui/charts/bar_list.h"

#include <QLabel>
#include <QTabBar>
#include <QTextDocumentFragment>

using namespace flowsieve;
using namespace flowsieve::test;

class HostileTextTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;
    QString m_today = officeFile(m_scratch, "today.csv", 1500, 1);

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::English); }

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

FLOWSIEVE_TEST(HostileTextTest);
#include "hostile_text_test.moc"
