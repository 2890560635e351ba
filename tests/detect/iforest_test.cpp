#include "core/numeric/cbor.h"
#include "tests/detect/fitting.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <cmath>

using namespace flowsieve;
using namespace flowsieve::test;

class IforestTest : public QObject
{
    Q_OBJECT

private slots:
    void scoresAgreeWithScikitLearn()
    {
        const auto scoresWith = [](double rows) {
            return scoresFrom(
                *fitScorer("iforest", referenceRows(), {{"trees", 1000}, {"tree-rows", rows}}).scorer,
                referenceProbes());
        };
        // Both forests are random: with this many trees, a score's deviation is about 0.004.
        VERIFY_NEAR(largestGap(scoresWith(256), {0.5507, 0.5714, 0.5222, 0.6072, 0.4759}), 0, 0.012);
        VERIFY_NEAR(largestGap(scoresWith(16), {0.5516, 0.5555, 0.5358, 0.5767, 0.5097}), 0, 0.012);
    }

    void oneCutIsolatesTheOnlyDifferentRow()
    {
        // Its value is the next float after that of the others, and the first axis is constant.
        const FeatureRows rows = numbersOnly({3, 2, {7, 1, 7, 1, 7, std::nextafter(1.0F, 2.0F)}});
        const double c3 = 2 * (std::log(2) + 0.5772156649) - 4.0 / 3;
        const std::vector<float> scores = scoresFrom(*fitScorer("iforest", rows).scorer, rows);
        VERIFY_NEAR(largestGap(scores, {std::exp2(-2 / c3), std::exp2(-2 / c3), std::exp2(-1 / c3)}), 0,
                    1e-6);
    }

    void treesStopAtTheChosenDepth()
    {
        const QCborMap saved = fitScorer("iforest", referenceRows(), {{"tree-depth", 1}}).scorer->save();
        QCOMPARE(saved["trees"].toArray().size(), 100);
        for (const QCborValue tree : saved["trees"].toArray())
            QCOMPARE(matrixFrom(tree).rows(), 3U);
    }
};

FLOWSIEVE_TEST(IforestTest);
#include "iforest_test.moc"
