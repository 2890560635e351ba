#include "core/detect/row_coordinates.h"
#include "tests/detect/fitting.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <cmath>

using namespace flowsieve;
using namespace flowsieve::test;

class KnnTest : public QObject
{
    Q_OBJECT

private slots:
    void distancesAgreeWithScikitLearn_data()
    {
        QTest::addColumn<double>("neighbours");
        QTest::addColumn<QList<double>>("ofProbes");
        QTest::addColumn<QList<double>>("leftOut");
        QTest::newRow("of the same levels") << 5.0 << QList<double>{0.3914, 0.5071, 0.2147, 0.7973, 0.1525}
                                            << QList<double>{0.574, 0.2095, 0.3285, 0.3119, 0.3138};
        QTest::newRow("of other levels too") << 100.0 << QList<double>{1.0795, 1.1711, 1.0557, 1.3559, 0.9071}
                                             << QList<double>{1.1039, 0.9589, 0.9383, 1.0768, 1.0785};
    }

    void distancesAgreeWithScikitLearn()
    {
        QFETCH(double, neighbours);
        QFETCH(QList<double>, ofProbes);
        QFETCH(QList<double>, leftOut);
        const FittedScorer fitted = fitScorer("knn", referenceRows(), {{"neighbours", neighbours}});
        VERIFY_NEAR(largestGap(scoresFrom(*fitted.scorer, referenceProbes()), ofProbes), 0, 1e-4);
        VERIFY_NEAR(largestGap(std::span(fitted.trainingScores).first(5), leftOut), 0, 1e-4);
    }

    void theTreeFindsWhatAFullSearchOfTheDenseRowsFinds()
    {
        Random random(3);
        for (const int steps : {1, 3, 1000}) { // few steps make many ties
            FeatureRows rows = formulaRows(0, 900);
            for (float& value : rows.numbers.values())
                value = static_cast<float>(random() % steps) / static_cast<float>(steps);
            const NeighbourTree tree = treeOfCoordinates(coordinatesOf(rows), rows.categories);
            const Matrix points = rows.dense();
            const FeatureRows probes = formulaRows(2000, 30, 3);
            for (std::size_t probe = 0; probe < probes.rows(); ++probe) {
                const Matrix query = probes.dense();
                std::vector<float> all(points.rows());
                for (std::size_t point = 0; point < all.size(); ++point)
                    all[point] = squaredDistance(points.row(point), query.row(probe));
                std::vector<Neighbour> found(1 + 7 * probe);
                tree.find(coordinatesOf(probes).row(probe), found);
                for (const Neighbour& neighbour : found)
                    VERIFY_NEAR(neighbour.squaredDistance, all[neighbour.point], 1e-5);
                std::ranges::sort(all);
                for (std::size_t rank = 0; rank < found.size(); ++rank)
                    VERIFY_NEAR(found[rank].squaredDistance, all[rank], 1e-5);
            }
        }
    }

    void aSearchOfOneLeafStillFindsEnoughAndEveryPointItself()
    {
        const Matrix points = referenceRows().numbers;
        const NeighbourTree tree = treeOfCoordinates(points, 0);
        for (std::size_t point = 0; point < points.rows(); ++point) {
            std::vector<Neighbour> found(50);
            tree.find(points.row(point), found, 1);
            QCOMPARE(found.front().squaredDistance, 0);
            QVERIFY(std::isfinite(found.back().squaredDistance));
        }
    }

    void aTrainingRowIsExactlyZeroAwayAmongNearCopies()
    {
        FeatureRows rows = referenceRows();
        for (float& value : rows.numbers.values())
            value = 100 + value / 100;
        QVERIFY(scoresFrom(*fitScorer("knn", rows, {{"neighbours", 1}}).scorer, rows)
                == std::vector(600, 0.0F));
    }

    void copiesAreNeighboursButTheRowItselfIsNot()
    {
        const FittedScorer fitted =
            fitScorer("knn", numbersOnly({7, 1, {0, 0, 0, 0, 3, 3, 7}}), {{"neighbours", 2}});
        QCOMPARE(fitted.trainingScores, (std::vector<float>{0, 0, 0, 0, 1.5, 1.5, 4}));
    }

    void tooManyNeighboursAreCutToTheOtherRows()
    {
        const FittedScorer fitted = fitScorer("knn", numbersOnly({3, 1, {0, 1, 5}}));
        QCOMPARE(fitted.trainingScores, (std::vector<float>{3, 2.5, 4.5}));
        VERIFY_CONTAINS(fitted.notes.join(u' '), "too few for 5 neighbours; 2 are used");
    }

    void thePercentileHoldsOnNewRows()
    {
        Random random(5);
        const auto drawRows = [&](int count) {
            FeatureRows rows = formulaRows(0, count);
            std::ranges::generate(rows.numbers.values(),
                                  [&] { return std::normal_distribution<float>()(random); });
            return rows;
        };
        FittedScorer fitted = fitScorer("knn", drawRows(12'000));
        VERIFY_CONTAINS(fitted.notes.join(u' '), "random sample");
        std::ranges::sort(fitted.trainingScores);
        const float threshold = fitted.trainingScores[fitted.trainingScores.size() * 9 / 10];
        const std::vector<float> scores = scoresFrom(*fitted.scorer, drawRows(3000));
        VERIFY_NEAR(static_cast<double>(
                        std::ranges::count_if(scores, [&](float score) { return score > threshold; })),
                    300, 60);
    }
};

FLOWSIEVE_TEST(KnnTest);
#include "knn_test.moc"
