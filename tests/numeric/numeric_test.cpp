#include "core/numeric/cbor.h"
#include "core/numeric/kernel_sum.h"
#include "core/numeric/kmeans.h"
#include "core/numeric/projection.h"
#include "core/numeric/statistics.h"
#include "tests/support/suite.h"

#include <cmath>

using namespace flowsieve;

class NumericTest : public QObject
{
    Q_OBJECT

private slots:
    void aShortOperandCountsAsFilledWithZeros()
    {
        Matrix product;
        multiply(Matrix(1, 2, {1, 2}), Matrix(3, 2, {1, 2, 3, 4, 100, 100}), product);
        QCOMPARE(product.row(0)[0], 7.0F);
        QCOMPARE(product.row(0)[1], 10.0F);
    }

    void kernelSumsFollowTheFormulaForAnyNumberOfPoints()
    {
        Random random(3);
        std::normal_distribution<float> normal;
        for (const std::size_t count : {1, 15, 17, 384, 1000}) {
            Matrix points(count, 7);
            Matrix rows(4, 7);
            std::vector<float> weights(count);
            std::ranges::generate(points.values(), [&] { return normal(random); });
            std::ranges::generate(rows.values(), [&] { return normal(random); });
            std::ranges::generate(weights, [&] { return std::abs(normal(random)); });

            std::vector<float> results(rows.rows());
            KernelSum(points, weights, 0.5).negativeLog(rows, results);
            for (std::size_t row = 0; row < rows.rows(); ++row) {
                double sum = 0;
                for (std::size_t point = 0; point < count; ++point)
                    sum +=
                        weights[point] * std::exp(-0.5 * squaredDistance(rows.row(row), points.row(point)));
                VERIFY_NEAR(results[row], -std::log(sum), 1e-4);
            }
        }
    }

    void farRowsStillRankAmongThemselves()
    {
        std::vector<float> results(2);
        KernelSum(Matrix(1, 1), {1}, 1).negativeLog(Matrix(2, 1, {100, 200}), results);
        QCOMPARE(results, (std::vector<float>{10'000, 40'000}));
    }

    void kMeansFindsGroupsThatLieApart()
    {
        Random random(1);
        Task task;
        const auto clusters =
            kMeans(distinctRows(Matrix(7, 1, {0, 0, 1, 50, 51, 100, 101})), 3, random, task);
        QCOMPARE(clusters.size(), 6U);
        QVERIFY(clusters[0] == clusters[1] && clusters[2] == clusters[3] && clusters[4] == clusters[5]);
        QVERIFY(clusters[0] != clusters[2] && clusters[2] != clusters[4] && clusters[0] != clusters[4]);
    }

    void quantilesInterpolate()
    {
        const std::vector<float> sorted{1, 2, 4, 8};
        VERIFY_NEAR(quantile(sorted, 0.9), 6.8, 1e-12);
        QCOMPARE(quantile(sorted, 1), 8.0);
    }

    void theProjectionKeepsTheTwoWidestAxes()
    {
        const Matrix plane = projectToPlane(Matrix(4, 3, {0, 9, 5, 0, -9, 5, 2, 0, 5, -2, 0, 5}));
        VERIFY_NEAR(std::abs(plane.row(0)[0]), 9, 1e-4);
        VERIFY_NEAR(std::abs(plane.row(2)[1]), 2, 1e-4);
        VERIFY_NEAR(plane.row(2)[0], 0, 1e-4);
    }

    void savedNumbersMustBeFiniteAndOfTheRightCount()
    {
        QCOMPARE(floatsFrom(toCbor(std::vector<float>{1, 2}), 2), (std::vector<float>{1, 2}));
        QVERIFY_THROWS_EXCEPTION(Error, floatsFrom(toCbor(std::vector<float>{1, 2}), 3));
        QVERIFY_THROWS_EXCEPTION(Error, floatsFrom(toCbor(std::vector<float>{NAN})));
    }
};

FLOWSIEVE_TEST(NumericTest);
#include "numeric_test.moc"
