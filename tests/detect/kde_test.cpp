#include "tests/detect/fitting.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <cmath>

using namespace flowsieve;
using namespace flowsieve::test;

class KdeTest : public QObject
{
    Q_OBJECT

private slots:
    void densitiesAgreeWithScikitLearn()
    {
        const auto scoresAt = [](double bandwidth) {
            return scoresFrom(*fitScorer("kde", referenceRows(), {{"bandwidth", bandwidth}}).scorer,
                              referenceProbes());
        };
        VERIFY_NEAR(largestGap(scoresAt(1), {1.4682, 1.6098, 1.4456, 1.8446, 1.3015}), 0, 2e-4);
        VERIFY_NEAR(largestGap(scoresAt(0.2), {6.1692, 7.3261, 5.2551, 11.8736, 4.3359}), 0, 2e-4);
    }

    void repeatedRowsCountAsOftenAsTheyOccur()
    {
        const FittedScorer fitted = fitScorer("kde", numbersOnly({4, 1, {0, 0, 0, 2}}));
        VERIFY_NEAR(fitted.trainingScores[0], -std::log(0.75 + 0.25 * std::exp(-2)), 1e-5);
        QVERIFY(fitted.notes.isEmpty());
    }

    void samplesAreStated()
    {
        const FittedScorer fitted = fitScorer("kde", numbersOnly({20'001, 1}));
        QCOMPARE(fitted.trainingScores.size(), 10'000U);
        QCOMPARE(fitted.notes.filter("random sample").size(), 2);
    }
};

FLOWSIEVE_TEST(KdeTest);
#include "kde_test.moc"
