#include "core/base/random.h"
#include "tests/charts/shown.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "ui/charts/bar_list.h"
#include "ui/charts/confusion_matrix.h"
#include "ui/charts/grouped_bars.h"
#include "ui/charts/heat_map.h"
#include "ui/charts/line_chart.h"
#include "ui/charts/scatter_plot.h"
#include "ui/charts/score_histogram.h"

#include <QClipboard>
#include <QFileDialog>
#include <QMenu>
#include <QXmlStreamReader>

using namespace flowsieve;

namespace {

/// One of each kind, with `label` wherever text goes and the values `a` and `b` wherever numbers go.
std::vector<std::unique_ptr<Chart>> everyChart(const QString& label, double a, double b,
                                               const Axis& axis = {})
{
    std::vector<std::unique_ptr<Chart>> charts;
    const auto add = [&]<typename Kind>(Kind* chart) {
        charts.emplace_back(chart)->setTitle(label);
        return chart;
    };
    LineChart* lines = add(new LineChart);
    lines->setAxes(axis, axis);
    lines->setSeries({{label, {{a, b}, {b, a}}, {a, b}, QPointF(a, a)}});
    const std::vector scores{float(a), float(b)};
    add(new ScoreHistogram)->setBins(binScores({scores, scores}));
    add(new ConfusionMatrix)->setCounts(ConfusionCells{1, 2, 0, 0});
    add(new BarList)->setBars({{label, a, label, label}, {label, b}});
    add(new GroupedBars)->setBars({label, label}, {{label, {a, b}, {b}}});
    add(new HeatMap)->setGrid({{label}, {label, label}, {{a, label}, {b}}, label, label, axis});
    add(new ScatterPlot)->setGroups({{label, {{a, b}, {b, a}}}}, axis, axis);
    return charts;
}

bool isWellFormed(const QByteArray& xml)
{
    QXmlStreamReader reader(xml);
    while (!reader.atEnd())
        reader.readNext();
    return !reader.hasError();
}

void chooseFromMenu(Chart& chart, int entry)
{
    QContextMenuEvent event(QContextMenuEvent::Mouse, {5, 5}, chart.mapToGlobal(QPoint(5, 5)));
    QApplication::sendEvent(&chart, &event);
    QMenu* menu = chart.findChildren<QMenu*>().last();
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().at(entry)).center());
}

} // namespace

class ChartTest : public QObject
{
    Q_OBJECT

private slots:
    void markupStaysTextInADrawing()
    {
        for (const auto& chart : everyChart("<b>&\x01", 1, 2)) {
            test::show(*chart);
            const QByteArray svg = chart->svg();
            QVERIFY2(isWellFormed(svg), chart->metaObject()->className());
            if (!chart->inherits("flowsieve::ScoreHistogram")
                && !chart->inherits("flowsieve::ConfusionMatrix"))
                QVERIFY2(svg.contains("&lt;b&gt;&amp;"), chart->metaObject()->className());
        }
    }

    void noChartLetsALabelTurnItsTextAround()
    {
        const QChar rightToLeftOverride(0x202E);
        for (const auto& chart : everyChart(QStringLiteral("a%1b").arg(rightToLeftOverride), 1, 2)) {
            test::show(*chart);
            QVERIFY2(!QString::fromUtf8(chart->svg()).contains(rightToLeftOverride),
                     chart->metaObject()->className());
        }
    }

    void everyChartFollowsThePalette()
    {
        for (const auto& chart : everyChart("a", 1, 2)) {
            test::show(*chart);
            chart->setPalette(lightPalette());
            const QByteArray lightMuted = lightPalette().color(QPalette::PlaceholderText).name().toUtf8();
            QVERIFY(chart->svg().contains(lightMuted));
            chart->setPalette(darkPalette());
            QVERIFY(!chart->svg().contains(lightMuted));
        }
    }

    void awkwardValuesAndSizesStillGiveADrawing()
    {
        constexpr double infinity = std::numeric_limits<double>::infinity();
        const std::array values{0.0, -1.0, 1.0, 1e-300, 3e38, -3e38, infinity, -infinity, noValue};
        Random random(5);
        for (int round = 0; round < 40; ++round) {
            const double a = values[random() % values.size()];
            const double b = values[random() % values.size()];
            const Axis axis{"title", ValueFormat(random() % 3), Axis::Spacing(random() % 3)};
            for (const auto& chart : everyChart(QString(int(random() % 300), 'x'), a, b, axis)) {
                chart->resize(int(random() % 400) + 1, int(random() % 300) + 1);
                QTest::keyClick(chart.get(), Qt::Key_End);
                QCOMPARE(chart->grab().size(), chart->size());
                QVERIFY(isWellFormed(chart->svg()));
            }
        }
    }

    void fourFitBesideTheSidebarOfASmallWindow()
    {
        for (const auto& chart : everyChart("A name", 1, 2)) {
            QVERIFY(chart->minimumSizeHint().width() <= 400);
            QVERIFY(chart->minimumSizeHint().height() <= 200);
        }
    }

    void anEmptyChartSaysWhy()
    {
        LineChart chart;
        test::show(chart);
        QVERIFY(chart.isEmpty());
        const QImage before = chart.grab().toImage();
        chart.setPlaceholder("Train to see the loss.");
        QVERIFY(chart.grab().toImage() != before);
    }

    void copiedDataCannotRunInASpreadsheet()
    {
        BarList chart;
        chart.setBars({{"=cmd()\tx", -1.5, {}, "\"@a"}, {"DoS", noValue}});
        test::show(chart);
        chooseFromMenu(chart, 4);
        QCOMPARE(QApplication::clipboard()->text(), "Name\tValue\tDetail\n'=cmd() x\t-1.5\t'\"@a\nDoS\t\t\n");
    }

    void theMenuSavesAndCopiesAPicture()
    {
        ConfusionMatrix chart;
        chart.setCounts(ConfusionCells{1, 2, 3, 4});
        test::show(chart, {300, 200});
        chooseFromMenu(chart, 3);
        QCOMPARE(QApplication::clipboard()->image().size(), QSize(648, 448));

        const test::Scratch scratch;
        chooseFromMenu(chart, 0);
        auto* dialog = chart.findChild<QFileDialog*>();
        QWidget* name = dialog->findChild<QWidget*>("fileNameEdit");
        name->setProperty("text", scratch.path("matrix"));
        QTest::keyClick(name, Qt::Key_Return);
        QCOMPARE(QImage(scratch.path("matrix.png")).size(), QSize(648, 448));
    }

    void aFailedSaveNamesTheFile()
    {
        const test::Scratch scratch;
        ConfusionMatrix chart;
        VERIFY_CONTAINS(test::errorOf([&] { chart.saveSvg(scratch.path("missing/chart.svg")); }),
                        "chart.svg");
    }
};

FLOWSIEVE_TEST(ChartTest);
#include "chart_test.moc"
