#include "tests/charts/shown.h"
#include "tests/support/suite.h"
#include "ui/charts/bar_list.h"
#include "ui/charts/confusion_matrix.h"
#include "ui/charts/grouped_bars.h"
#include "ui/charts/heat_map.h"
#include "ui/charts/mini_histogram.h"

#include <QSignalSpy>

using namespace flowsieve;

class GridChartsTest : public QObject
{
    Q_OBJECT

    using Calls = QList<QVariantList>;

private slots:
    void aMatrixCellOpensByClickOrKey()
    {
        ConfusionMatrix matrix;
        matrix.setCounts(
            ConfusionCells{.correctlyPassed = 900, .falseAlarms = 100, .missed = 1, .caught = 3});
        test::show(matrix);
        const QSignalSpy calls(&matrix, &ConfusionMatrix::cellActivated);
        QTest::mouseClick(&matrix, Qt::LeftButton, {}, matrix.cellRect(false, true).center());
        QTest::keyClick(&matrix, Qt::Key_Down);
        QTest::keyClick(&matrix, Qt::Key_Left);
        QTest::keyClick(&matrix, Qt::Key_Space);
        QCOMPARE(calls, (Calls{{false, true}, {true, false}}));
        QCOMPARE(test::toolTipAt(matrix, matrix.cellRect(true, false).center()), "Missed: 1 of 4 (25%)");
        QCOMPARE(matrix.dataAsText(), "\tPassed\tFlagged\nBenign\t900\t100\nAttack\t1\t3\n");
    }

    void onlyAConnectedChartLooksClickable()
    {
        ConfusionMatrix matrix;
        matrix.setCounts(ConfusionCells());
        test::show(matrix);
        QTest::mouseMove(matrix.windowHandle(), matrix.cellRect(true, true).center());
        QCOMPARE(matrix.cursor().shape(), Qt::ArrowCursor);
        connect(&matrix, &ConfusionMatrix::cellActivated, this, [] {});
        QTest::mouseMove(matrix.windowHandle(), matrix.cellRect(true, false).center());
        QCOMPARE(matrix.cursor().shape(), Qt::PointingHandCursor);
    }

    void aLongBarListScrollsAndStaysPutWhenUpdated()
    {
        BarList list;
        const std::vector<Bar> bars(400, {"class", 0.5, "50%"});
        list.setBars(bars, 1);
        test::show(list);
        QWheelEvent wheel({9, 9}, {9, 9}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&list, &wheel);
        QVERIFY(list.barRect(0).top() < 0);

        const QSignalSpy calls(&list, &BarList::barActivated);
        QTest::keyClick(&list, Qt::Key_End);
        list.setBars(bars, 1);
        QVERIFY(list.rect().contains(list.barRect(399)));
        QTest::mouseClick(&list, Qt::LeftButton, {}, list.barRect(397).center());
        QCOMPARE(calls, Calls{{397}});
        QCOMPARE(list.svg().count(">class<"), 400);
    }

    void aGroupedBarIsAsTallAsItsValue()
    {
        GroupedBars chart;
        chart.setBars({"Recall", "F1"}, {{"gmm", {1, 0.4}}, {"knn", {0.2, 0.6}, {0, 0.02}}});
        test::show(chart);
        QCOMPARE(test::colorAt(chart, chart.barRect(1, 1).center()),
                 toneColor(seriesTone(1), chart.palette()));
        QCOMPARE(test::colorAt(chart, chart.barRect(1, 0).center()).saturation(), 0);
        QCOMPARE(test::toolTipAt(chart, chart.barRect(1, 1).center()), "knn\nF1: 60% ± 2%");
        const QSignalSpy calls(&chart, &GroupedBars::barActivated);
        QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.barRect(1, 0).center());
        QCOMPARE(calls, (Calls{{1, 0}}));
    }

    void aMissingHeatCellOpensNothing()
    {
        HeatMap map;
        map.setGrid(
            {{"gmm", "knn"}, {"DoS", "Scan", "Bot"}, {{0.1}, {0.2}, {}, {0.4}, {0.5}, {0.625}}, "Detector"});
        test::show(map);
        const QSignalSpy calls(&map, &HeatMap::cellActivated);
        QTest::mouseClick(&map, Qt::LeftButton, {}, map.cellRect(0, 2).center());
        QTest::mouseClick(&map, Qt::LeftButton, {}, map.cellRect(1, 0).center());
        QCOMPARE(calls, (Calls{{1, 0}}));
        QCOMPARE(test::toolTipAt(map, map.cellRect(1, 2).center()), "Detector: knn\nBot\n62.5%");
        QCOMPARE(map.dataAsText(), "Detector\tDoS\tScan\tBot\ngmm\t0.1\t0.2\t\nknn\t0.4\t0.5\t0.625\n");
    }

    void aMiniHistogramScalesToItsTallestBin()
    {
        QImage image(30, 20, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paintMiniHistogram(painter, image.rect(), {.attack = {100, 0, 50}}, lightPalette());
        const auto painted = [&image](int x, int y) { return qAlpha(image.pixel(x, y)) > 0; };
        QVERIFY(painted(5, 0) && !painted(15, 18) && painted(25, 10) && !painted(25, 9));
    }
};

FLOWSIEVE_TEST(GridChartsTest);
#include "grid_charts_test.moc"
