#include "tests/charts/shown.h"
#include "tests/support/suite.h"
#include "ui/charts/line_chart.h"
#include "ui/charts/line_reduction.h"
#include "ui/charts/scatter_plot.h"

#include <QSignalSpy>

#include <algorithm>

using namespace flowsieve;

class LineChartTest : public QObject
{
    Q_OBJECT

private slots:
    void aLineIsDrawnWhereItsValuesAreAtAnySize()
    {
        LineChart chart;
        chart.setAxes({.title = "x"}, {.title = "y", .spacing = Axis::Spacing::Logarithmic});
        // The 0 has no place on the axis, and must not take the rest of the line with it.
        chart.setSeries({{"a", {{0, 0}, {1, 10}, {3, 10}, {3, 1000}}}});
        for (const QSize size : {QSize(500, 300), QSize(260, 170)}) {
            test::show(chart, size);
            QCOMPARE(test::colorAt(chart, chart.positionOf({2, 10}) - QPoint(0, 4)).saturation(), 0);
            for (const QPointF value : {QPointF(1.6, 10), QPointF(3, 300)})
                QVERIFY(test::colorAt(chart, chart.positionOf(value)).saturation() > 60);
        }
    }

    void aClickNamesThePoint()
    {
        LineChart chart;
        chart.setAxes({.title = "Epoch"}, {.title = "F1", .format = ValueFormat::Share});
        chart.setSeries(
            {{"a", {{1, 0.1}, {2, 0.2}}, {}, QPointF(1.5, 0.5)}, {"<i>b", {{1, 0.9}, {2, 0.8}}, {0, 0.05}}});
        test::show(chart);
        const QSignalSpy clicks(&chart, &LineChart::pointActivated);
        for (const QPointF value : {QPointF(2, 0.8), QPointF(1.2, 0.6), QPointF(1.5, 0.5)})
            QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.positionOf(value));
        QCOMPARE(clicks, (QList<QVariantList>{{1, 1}, {0, LineChart::markedPoint}}));
        QCOMPARE(test::toolTipAt(chart, chart.positionOf({2, 0.8})), "<i>b\nEpoch: 2\nF1: 80% ± 5%");
    }

    void theAxesGrowWithAppendedPoints()
    {
        LineChart chart;
        test::show(chart);
        chart.appendPoint(2, {1, 5});
        chart.appendPoint(2, {2, 4});
        const int before = chart.positionOf({2, 4}).x();
        chart.appendPoint(0, {100, 1});
        QVERIFY(chart.positionOf({2, 4}).x() < before / 4);
        QCOMPARE(chart.series().size(), 3U);
    }

    void aLongLineKeepsItsEndsAndItsSpikes()
    {
        std::vector<QPointF> points(100'000);
        for (int index = 0; index < 100'000; ++index)
            points[index] = {index / 99'999.0, index == 31'337 ? 1 : (index % 7) / 70.0};
        const std::vector<int> kept = reduceLine(points, Scale(), Scale());
        QVERIFY(kept.size() <= mostPointsDrawn);
        for (const int index : {0, 31'337, 99'999})
            QVERIFY(std::ranges::binary_search(kept, index));

        for (int index = 0; index < 100'000; ++index)
            points[index].setX(index % 2);
        QCOMPARE(reduceLine(points, Scale(), Scale()).size(), mostPointsDrawn);
    }

    void aScatterPointKeepsItsIndex()
    {
        ScatterPlot chart;
        chart.setGroups({{"a", {{0, 0}}}, {"b", {{9, 9}, {noValue, 1}, {5, 2}}}});
        test::show(chart);
        const QSignalSpy clicks(&chart, &ScatterPlot::pointActivated);
        QVERIFY(test::colorAt(chart, chart.positionOf({5, 2})).saturation() > 60);
        QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.positionOf({5, 2}));
        QTest::keyClick(&chart, Qt::Key_Right);
        QTest::keyClick(&chart, Qt::Key_Return);
        QCOMPARE(clicks, (QList<QVariantList>{{1, 2}, {1, 0}}));
    }
};

FLOWSIEVE_TEST(LineChartTest);
#include "line_chart_test.moc"
