#include "core/evaluate/splits.h"
#include "core/features/row_hashes.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

using namespace flowsieve;
using namespace flowsieve::test;

namespace {

std::vector<Fold> foldsOf(const Table& table, Split split, int seed = 0, Settings settings = {})
{
    settings.values.set(parameter::split, static_cast<double>(split));
    settings.values.set(parameter::seed, seed);
    return makeFolds(HashedTable(table, featureFields(table)), settings);
}

qint64 countOf(std::string_view className, const Table& table, const Rows& rows)
{
    return std::ranges::count_if(rows, [&](Row row) { return table.classes[row] == className; });
}

/// The first row is the latest.
Table withTimesRunningBackwards(Table table)
{
    Column time{{"start", Role::Time, Meaning::Start}};
    for (std::size_t row = 0; row < table.rowCount(); ++row)
        time.numbers.push_back(1e9 - static_cast<double>(row));
    table.columns.push_back(time);
    return table;
}

} // namespace

class SplitsTest : public QObject
{
    Q_OBJECT

private slots:
    void aTrainingFilterAloneTestsAllOtherRows()
    {
        const Table table = withTimesRunningBackwards(toyTraffic(6, 2));
        const auto folds = foldsOf(table, Split::Folds, 0, {.trainIf = "time < 999999998"});
        QCOMPARE(folds.size(), 1U);
        QCOMPARE(folds[0].training, (Rows{3, 4, 5, 6, 7}));
        QCOMPARE(folds[0].test, (Rows{0, 1, 2}));
        VERIFY_CONTAINS(errorOf([&] { foldsOf(table, Split::Folds, 0, {.trainIf = "time > 0"}); }),
                        "none is left");
        VERIFY_CONTAINS(errorOf([&] { foldsOf(table, Split::Folds, 0, {.testIf = "time < 0"}); }),
                        "No row matches");
    }

    void filtersThatOverlapNeverScoreARowWithAModelThatSawIt()
    {
        const Table table = withTimesRunningBackwards(toyTraffic(80, 20));
        const Settings filters{.trainIf = "time > 999999940", .testIf = "time in 999999921..999999980"};
        for (const Split split : {Split::Folds, Split::Duplicates, Split::Ratio}) {
            Rows tested; // the filters choose rows 0 to 59, and 20 to 79
            for (const Fold& fold : foldsOf(table, split, 0, filters)) {
                QVERIFY(fold.training.back() < 60 && fold.test.front() >= 20 && fold.test.back() < 80);
                QVERIFY(std::ranges::find_first_of(fold.test, fold.training) == fold.test.end());
                tested.insert(tested.end(), fold.test.begin(), fold.test.end());
            }
            QCOMPARE(std::ranges::count_if(tested, [](Row row) { return row >= 60; }), 20);
            QVERIFY(split == Split::Ratio || tested.size() == 60);
        }
    }

    void everyRowIsTestedOnceAndNeverTrainedOnInThatFold()
    {
        for (int seed = 0; seed < 8; ++seed) {
            const Table table = toyTraffic(23 + 17 * seed, 4 + 3 * seed);
            for (const Split split : {Split::Folds, Split::Duplicates, Split::Attacks}) {
                Rows tested;
                for (const Fold& fold : foldsOf(table, split, seed)) {
                    Rows both;
                    std::ranges::merge(fold.training, fold.test, std::back_inserter(both));
                    QCOMPARE(both, indices(table.rowCount()));
                    tested.insert(tested.end(), fold.test.begin(), fold.test.end());
                }
                std::ranges::sort(tested);
                QCOMPARE(tested, indices(table.rowCount()));
            }
        }
    }

    void eachFoldGetsItsShareOfEachClass()
    {
        const Table table = toyTraffic(100, 30);
        for (const Fold& fold : foldsOf(table, Split::Folds)) {
            QCOMPARE(countOf("Benign", table, fold.test), 20);
            QCOMPARE(countOf("Scan", table, fold.test), 3);
        }
        QVERIFY(foldsOf(table, Split::Folds, 1)[0].test != foldsOf(table, Split::Folds, 2)[0].test);
    }

    void aRatioOfFiveTestsASixth()
    {
        const Table table = toyTraffic(120, 24);
        const std::vector<Fold> folds = foldsOf(table, Split::Ratio);
        QCOMPARE(folds.size(), 1U);
        QCOMPARE(countOf("Benign", table, folds[0].test), 20);
        QCOMPARE(countOf("Flood", table, folds[0].test), 2);
    }

    void duplicatesStayTogether()
    {
        Table table = toyTraffic(40, 10);
        table.append(toyTraffic(40, 10));
        for (const Fold& fold : foldsOf(table, Split::Duplicates)) {
            for (const Row row : fold.test)
                QVERIFY(std::ranges::binary_search(fold.test, (row + 50) % 100));
        }
    }

    void aSplitByTimeTestsTheLatestRows()
    {
        QCOMPARE(foldsOf(withTimesRunningBackwards(toyTraffic(60, 0)), Split::Time)[0].test, indices(10));
        VERIFY_CONTAINS(errorOf([] { foldsOf(toyTraffic(60, 0), Split::Time); }), "needs a column of times");
    }

    void unlabelledRowsAreTestedInBlocksOfTime()
    {
        QCOMPARE(foldsOf(withTimesRunningBackwards(withoutLabels(toyTraffic(60, 0))), Split::Folds)[4].test,
                 indices(12));
    }

    void anAttackThatIsLeftOutIsNeverTrainedOn()
    {
        const Table table = toyTraffic(100, 30);
        const std::vector<Fold> folds = foldsOf(table, Split::Attacks);
        QCOMPARE(folds.size(), 2U);
        QCOMPARE(countOf("Flood", table, folds[0].training), 0);
        QCOMPARE(countOf("Scan", table, folds[0].training), 15);
    }

    void fewerRowsThanFoldsAreRefused()
    {
        VERIFY_CONTAINS(errorOf([] { foldsOf(toyTraffic(3, 0), Split::Folds); }),
                        "toy.csv: There are fewer rows (3) than folds (5)");
    }
};

FLOWSIEVE_TEST(SplitsTest);
#include "splits_test.moc"
