#include "core/detect/mixture.h"
#include "core/numeric/statistics.h"
#include "tests/support/suite.h"

#include <cmath>

using namespace flowsieve;

namespace {

/// Correlated clusters of unequal size and spread; the same formula as in mixture_reference.py.
Matrix formulaPoints(int first, int count, int width, int clusters, double stretch)
{
    Matrix points(count, width);
    for (int row = first; row < first + count; ++row) {
        const int cluster = row * row % 7 % clusters;
        for (int axis = 0; axis < width; ++axis) {
            const double noise =
                std::sin(0.7 * (row + 1) * std::sqrt(axis + 2.5)) + 0.5 * std::sin(1.3 * row);
            const double value = noise * (0.5 + 0.25 * cluster) + 6 * cluster * std::cos(axis);
            points.row(row - first)[axis] = static_cast<float>(stretch * value);
        }
    }
    return points;
}

} // namespace

class MixtureTest : public QObject
{
    Q_OBJECT

private slots:
    void likelihoodsAgreeWithScikitLearn_data()
    {
        QTest::addColumn<int>("width");
        QTest::addColumn<int>("clusters");
        QTest::addColumn<QList<double>>("expected");
        QTest::newRow("narrow") << 4 << 3 << QList<double>{8.6723, 4.5247, 5.237, 5.1987, 10.2544};
        QTest::newRow("wide") << 70 << 2 << QList<double>{37.3994, 96.4139, 38.6104, 98.6674, 31.1951};
    }

    void likelihoodsAgreeWithScikitLearn()
    {
        QFETCH(int, width);
        QFETCH(int, clusters);
        QFETCH(QList<double>, expected);
        Random random(1);
        Task task;
        const Mixture mixture =
            Mixture::fit(formulaPoints(0, 1500, width, clusters, 1), clusters, random, task);
        const Matrix terms = mixture.logTerms(formulaPoints(2000, 5, width, clusters, 1.1));
        for (int row = 0; row < expected.size(); ++row)
            VERIFY_NEAR(-logSumExp(terms.row(row)), expected[row], 2e-4 * expected[row]);
    }

    void fewerDistinctRowsThanComponentsGiveOneEach()
    {
        Matrix points(100, 2);
        for (std::size_t row = 0; row < points.rows(); ++row)
            points.row(row)[0] = static_cast<float>(row % 5);
        Random random(1);
        Task task;
        const Mixture mixture = Mixture::fit(points, 20, random, task);
        QCOMPARE(mixture.components.size(), 5U);
        // A fifth of the weight, and a variance of 1e-6 along both axes.
        VERIFY_NEAR(logSumExp(mixture.logTerms(points).row(0)), std::log(0.2 / (2 * M_PI * 1e-6)), 1e-4);
    }
};

FLOWSIEVE_TEST(MixtureTest);
#include "mixture_test.moc"
