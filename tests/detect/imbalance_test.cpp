#include "core/detect/imbalance.h"
#include "tests/detect/fitting.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

using namespace flowsieve;
using namespace flowsieve::test;

namespace {

/// 12 rows of the rare label, in two far groups with their own levels, and then 88 of the other.
/// In a rare row, the second number is twice the first.
Examples lopsided(Label rare)
{
    Examples examples{{Matrix(100, 2), {}, 2, 6}, std::vector(12, rare), std::vector(100, 1.0)};
    examples.labels.resize(100, rare == Label::Attack ? Label::Benign : Label::Attack);
    for (std::uint32_t row = 0; row < 100; ++row) {
        const auto value = static_cast<float>(row < 6 ? row : row + 100);
        std::ranges::copy(std::array{value, row < 12 ? 2 * value : 0},
                          examples.features.numbers.row(row).begin());
        examples.features.hot.insert(examples.features.hot.end(), {row < 6 ? 2U : 3U, 4 + row % 2});
    }
    return examples;
}

Examples evenedOut(Imbalance method, Label rare = Label::Attack)
{
    Random random(1);
    return balanced(lopsided(rare), method, random, Task());
}

} // namespace

class ImbalanceTest : public QObject
{
    Q_OBJECT

private slots:
    void eitherLabelWeighsAHalf()
    {
        for (const Imbalance method :
             {Imbalance::Weights, Imbalance::Under, Imbalance::Over, Imbalance::Smote}) {
            QCOMPARE(notesOn(method).isEmpty(), method == Imbalance::Weights);
            for (const Label rare : {Label::Attack, Label::Benign}) {
                const Examples examples = evenedOut(method, rare);
                for (const Label label : {Label::Attack, Label::Benign}) {
                    const std::vector<double> weights = examples.select(examples.rowsWith(label)).weights;
                    VERIFY_NEAR(std::reduce(weights.begin(), weights.end()), 0.5, 1e-12);
                }
            }
        }
    }

    void weightsAreTheInverseOfTheShares()
    {
        const Examples examples = evenedOut(Imbalance::Weights);
        QCOMPARE(examples.labels.size(), 100U);
        VERIFY_NEAR(examples.weights.front() / examples.weights.back(), 88.0 / 12, 1e-12);
    }

    void underSamplingKeepsEveryRareRowAndAsManyOthers()
    {
        const Examples examples = evenedOut(Imbalance::Under, Label::Benign);
        QCOMPARE(examples.rowsWith(Label::Benign), indices(12));
        std::set<float> values;
        for (const std::uint32_t row : examples.rowsWith(Label::Attack))
            values.insert(examples.features.numbers.row(row)[0]);
        QCOMPARE(examples.labels.size(), 24U);
        QCOMPARE(values.size(), 12U);
        QVERIFY(*values.begin() >= 112);
    }

    void overSamplingRepeatsEachRareRowAWholeNumberOfTimes()
    {
        const Examples examples = evenedOut(Imbalance::Over);
        std::set<long> counts;
        for (const std::uint32_t row : examples.rowsWith(Label::Attack)) {
            const double copies = examples.weights[row] / examples.weights.back();
            VERIFY_NEAR(copies, std::round(copies), 1e-9);
            counts.insert(std::lround(copies));
        }
        QVERIFY(counts.size() > 1 && *counts.begin() >= 1);
    }

    void smoteStaysBetweenNeighboursAndTakesWholeLevels()
    {
        const Examples examples = evenedOut(Imbalance::Smote);
        QCOMPARE(examples.rowsWith(Label::Attack).size(), 88U);
        QCOMPARE(examples.features.rows(), 176U);
        std::set<float> values;
        for (std::size_t row = 100; row < 176; ++row) {
            const std::span numbers = examples.features.numbers.row(row);
            const std::span hot = examples.features.hotOf(row);
            const bool inFirstGroup = numbers[0] >= 0 && numbers[0] <= 5;
            QVERIFY(inFirstGroup || (numbers[0] >= 106 && numbers[0] <= 111));
            VERIFY_NEAR(numbers[1], 2 * numbers[0], 1e-4);
            QCOMPARE(hot[0], inFirstGroup ? 2U : 3U);
            QVERIFY(hot[1] == 4 || hot[1] == 5);
            values.insert(numbers[0]);
        }
        QCOMPARE(values.size(), 76U);
    }
};

FLOWSIEVE_TEST(ImbalanceTest);
#include "imbalance_test.moc"
