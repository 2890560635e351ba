#include "core/detect/habit_forest.h"
#include "core/numeric/cbor.h"
#include "tests/detect/fitting.h"
#include "tests/support/suite.h"

#include <cmath>

using namespace flowsieve;
using namespace flowsieve::test;

namespace {

/// Each pair of numbers, so many times.
FeatureRows repeatedPairs(std::initializer_list<std::pair<std::array<float, 2>, std::size_t>> groups)
{
    std::vector<float> numbers;
    for (const auto& [pair, count] : groups) {
        for (std::size_t copy = 0; copy < count; ++copy)
            numbers.insert(numbers.end(), pair.begin(), pair.end());
    }
    const std::size_t rows = numbers.size() / 2;
    return numbersOnly(Matrix(rows, 2, std::move(numbers)));
}

std::vector<Bin> binsFrom(const FieldBins& bins, const std::vector<float>& values)
{
    std::vector<Bin> found(values.size());
    bins.assign(values, found);
    return found;
}

} // namespace

class HabitsTest : public QObject
{
    Q_OBJECT

private slots:
    void aRecurringValueHasABinOfItsOwnAtTheFineGrain()
    {
        const std::vector<float> values{0, 8, 4, 4, 4, 4.01F, 4.02F};
        const std::vector<Bin> fine = binsFrom(FieldBins::ofNumbers(values, Grain::Fine), values);
        QVERIFY(fine[4] != fine[5] && fine[5] == fine[6]);
        const std::vector<Bin> coarse = binsFrom(FieldBins::ofNumbers(values, Grain::Coarse), values);
        QCOMPARE(coarse[4], coarse[5]);
    }

    void everyTrainingValueHasABinAndFarOnesShareTheLast()
    {
        Random random(1);
        for (int trial = 0; trial < 200; ++trial) {
            std::normal_distribution<float> draw(0, std::pow(10.0F, static_cast<float>(trial % 6 - 4)));
            std::vector<float> values(1 + random() % 250);
            std::ranges::generate(values, [&] { return draw(random); });
            const FieldBins bins = FieldBins::load(FieldBins::ofNumbers(values, Grain(trial % 3)).save());
            QVERIFY(std::ranges::max(binsFrom(bins, values)) + 1U < bins.size());
            QCOMPARE(binsFrom(bins, {-1e6F, 1e6F}), std::vector(2, static_cast<Bin>(bins.size() - 1)));
        }
    }

    void anUnseenValueIsAsSurprisingAsItsFieldIsSteady()
    {
        // Three trees, each with log((100 + ½) / ½) - 2.
        const FittedScorer fitted = fitScorer("habits", repeatedPairs({{{1, 1}, 100}}));
        const std::vector<float> scores =
            scoresFrom(*fitted.scorer, repeatedPairs({{{1, 1}, 1}, {{1, 9}, 1}}));
        QCOMPARE(scores[0], 0);
        VERIFY_NEAR(scores[1], 3 * (std::log(201.0) - 2), 0.1);
    }

    void commonValuesThatNeverMeetAreStrange()
    {
        const FittedScorer fitted = fitScorer("habits", repeatedPairs({{{0, 0}, 500}, {{5, 5}, 500}}));
        const std::vector<float> scores =
            scoresFrom(*fitted.scorer, repeatedPairs({{{5, 5}, 1}, {{0, 5}, 1}}));
        QCOMPARE(scores[0], 0);
        QVERIFY(scores[1] > 3 * (std::log(1001.0) - 2));
    }

    void aSmallGroupMakesAHabitButNoNorm()
    {
        const FeatureRows rows = repeatedPairs({{{0, 0}, 500}, {{5, 5}, 490}, {{9, 9}, 10}});
        const FeatureRows probes = repeatedPairs({{{9, 9}, 1}, {{7, 7}, 1}});
        const std::vector<float> habits = scoresFrom(*fitScorer("habits", rows).scorer, probes);
        const std::vector<float> norms = scoresFrom(*fitScorer("norms", rows).scorer, probes);
        QVERIFY(habits[0] < habits[1] / 2);
        QCOMPARE(norms[0], norms[1]);
    }

    void aTreeThatLoopsIsRefused()
    {
        const Matrix fields = fieldsOf(repeatedPairs({{{0, 0}, 50}, {{5, 5}, 50}}));
        Random random(1);
        QCborMap saved =
            HabitTree::grow({fields}, 0, FieldBins::ofNumbers(fields.row(0), Grain::Wide), random).save();
        std::vector<float> splits = floatsFrom(saved.value("splits"), 5);
        splits.back() = 0;
        saved.insert(QStringLiteral("splits"), toCbor(splits));
        VERIFY_CONTAINS(errorOf([&] { HabitTree::load(saved, 2); }), "damaged");
    }
};

FLOWSIEVE_TEST(HabitsTest);
#include "habits_test.moc"
