#include "core/base/random.h"
#include "tests/charts/shown.h"
#include "tests/support/suite.h"
#include "ui/charts/score_histogram.h"

#include <QSignalSpy>

#include <algorithm>
#include <cmath>
#include <numeric>

using namespace flowsieve;

namespace {

std::vector<float> normalScores(std::size_t count, float mean, float deviation)
{
    Random random(count);
    std::normal_distribution<float> normal(mean, deviation);
    std::vector<float> scores(count);
    std::ranges::generate(scores, [&] { return normal(random); });
    return scores;
}

void showTwoGroups(ScoreHistogram& chart)
{
    chart.setBins(binScores({normalScores(10'000, -2, 1), normalScores(100, 3, 1)}));
    test::show(chart);
}

} // namespace

class ScoreHistogramTest : public QObject
{
    Q_OBJECT

private slots:
    void outliersGoToTheEndBins()
    {
        std::vector<float> benign = normalScores(1000, -2, 1);
        benign.insert(benign.end(), {-1e30F, INFINITY, NAN});
        const ScoreBins bins = binScores({benign, normalScores(500, 1e9, 1e8)});
        QVERIFY(bins.low > -8 && bins.high < 20);
        QCOMPARE(std::reduce(bins.benign.begin(), bins.benign.end()), 1002);
        QCOMPARE(bins.benign.back(), 1);
        QCOMPARE(bins.attack.back(), 500);
    }

    void zeroDividesPassedBinsFromFlaggedOnes()
    {
        for (int round = 1; round < 200; ++round) {
            std::vector<float> scores = normalScores(round, float(round % 21 - 10), float(round % 4) + 1e-9F);
            scores.push_back(0);
            const ScoreBins bins = binScores({.unlabelled = scores});
            QVERIFY(bins.low < 0 && bins.high > 0);
            qint64 above = 0;
            for (int bin = 0; bin < bins.count(); ++bin)
                above += bins.edge(bin) + bins.edge(bin + 1) > 0 ? bins.unlabelled[bin] : 0;
            QCOMPARE(above, std::ranges::count_if(scores, [](float score) { return score > 0; }));
        }
    }

    void aDragReportsEveryStepAndThenItsEnd()
    {
        ScoreHistogram chart;
        showTwoGroups(chart);
        const QSignalSpy moves(&chart, &ScoreHistogram::thresholdMoved);
        const QSignalSpy choices(&chart, &ScoreHistogram::thresholdChosen);
        QTest::mousePress(&chart, Qt::LeftButton, {}, chart.positionOf(0));
        QTest::mouseMove(&chart, chart.positionOf(1));
        QTest::mouseMove(&chart, chart.positionOf(2));
        QCOMPARE(moves.count(), 2);
        QCOMPARE(choices.count(), 0);
        QTest::mouseRelease(&chart, Qt::LeftButton, {}, chart.positionOf(2));
        QCOMPARE(choices.count(), 1);
        VERIFY_NEAR(choices[0][0].toDouble(), 2, 0.03);
    }

    void aClickPlacesTheThresholdAndSnapsToZero()
    {
        ScoreHistogram chart;
        showTwoGroups(chart);
        QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.positionOf(-3));
        VERIFY_NEAR(chart.threshold(), -3, 0.03);
        QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.positionOf(0) + QPoint(2, 0));
        QCOMPARE(chart.threshold(), 0.0);
    }

    void theKeyboardMovesTheThreshold()
    {
        ScoreHistogram chart;
        showTwoGroups(chart);
        const QSignalSpy choices(&chart, &ScoreHistogram::thresholdChosen);
        chart.setThreshold(1);
        QTest::keyClick(&chart, Qt::Key_Right);
        const double step = chart.threshold() - 1;
        QVERIFY(step > 0);
        QTest::keyClick(&chart, Qt::Key_Left, Qt::ShiftModifier);
        VERIFY_NEAR(chart.threshold(), 1 - 9 * step, 1e-9);
        QTest::keyClick(&chart, Qt::Key_Home);
        QCOMPARE(chart.threshold(), 0.0);
        QCOMPARE(choices.count(), 3);
    }

    void aGroupAHundredTimesSmallerIsAsTall()
    {
        ScoreHistogram chart;
        showTwoGroups(chart);
        chart.setThreshold(100);
        const QColor benign = test::colorAt(chart, chart.positionOf(-2.1) + QPoint(0, 25));
        const QColor attack = test::colorAt(chart, chart.positionOf(3.1) + QPoint(0, 25));
        QVERIFY(benign.blue() > benign.red() + 30);
        QVERIFY(attack.red() > attack.blue() + 30);
    }
};

FLOWSIEVE_TEST(ScoreHistogramTest);
#include "score_histogram_test.moc"
