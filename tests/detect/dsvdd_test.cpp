#include "tests/detect/fitting.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <cmath>
#include <set>

using namespace flowsieve;
using namespace flowsieve::test;

class DsvddTest : public QObject
{
    Q_OBJECT

private slots:
    void scoresShrinkWithTrainingButStaySpread()
    {
        const auto sortedAfter = [](double epochs) {
            std::vector<float> scores =
                fitScorer("dsvdd", referenceRows(), {{"epochs", epochs}, {"batch", 64}}).trainingScores;
            std::ranges::sort(scores);
            return scores;
        };
        const std::vector<float> scores = sortedAfter(200);
        QVERIFY(scores[300] < sortedAfter(1)[300] / 10);
        QVERIFY(scores[540] > 2 * scores[60]);
        QVERIFY(std::set(scores.begin(), scores.end()).size() > 500);
    }

    void farRowsScoreAboveTheTrainingRows()
    {
        const FittedScorer fitted = fitScorer("dsvdd", referenceRows());
        std::vector<float> far = scoresFrom(*fitted.scorer, formulaRows(1000, 100, 30));
        std::ranges::sort(far);
        QVERIFY(far[20] > std::ranges::max(fitted.trainingScores));
        QVERIFY(fitted.notes.isEmpty());
    }

    void oneScoreForDifferentRowsIsRefused()
    {
        // The difference is lost in the first layer's sums.
        const FeatureRows rows = numbersOnly({2, 2, {1, 0, 1, 1e-20F}});
        VERIFY_CONTAINS(errorOf([&] { fitScorer("dsvdd", rows, {{"epochs", 8}}); }), "collapsed");
    }

    void oneScoreForEqualRowsIsNoted()
    {
        const FittedScorer fitted = fitScorer("dsvdd", numbersOnly({2, 2, {1, 0, 1, 0}}), {{"epochs", 8}});
        VERIFY_CONTAINS(fitted.notes.join(u' '), "all alike");
    }

    void reportsEachEpochButLeavesTheLossCurveAlone()
    {
        std::vector<Progress> reports;
        fitScorer("dsvdd", referenceRows(), {{"epochs", 8}}, {},
                  [&](const Progress& progress) { reports.push_back(progress); });
        QVERIFY(reports.size() >= 8);
        QVERIFY(std::ranges::none_of(reports,
                                     [](const Progress& progress) { return progress.loss.has_value(); }));
    }
};

FLOWSIEVE_TEST(DsvddTest);
#include "dsvdd_test.moc"
