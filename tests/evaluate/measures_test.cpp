#include "core/base/random.h"
#include "core/evaluate/ranking.h"
#include "core/evaluate/tally.h"
#include "tests/support/suite.h"

using namespace flowsieve;

namespace {

/// One letter for each row: b is benign, ? is unlabelled, and any other is an attack of that class.
TestedRows testedFrom(std::string_view letters, std::size_t folds = 1)
{
    TestedRows tested{.rows = indices(letters.size()), .foldCount = folds};
    for (std::size_t row = 0; row < letters.size(); ++row) {
        tested.folds.push_back(static_cast<std::uint8_t>(row * folds / letters.size()));
        tested.labels.push_back(letters[row] == 'b'   ? Label::Benign
                                : letters[row] == '?' ? Label::Unknown
                                                      : Label::Attack);
        tested.classes.push(letters.substr(row, 1));
    }
    return tested;
}

} // namespace

class MeasuresTest : public QObject
{
    Q_OBJECT

private slots:
    void measuresFollowFromTheCounts()
    {
        // 3 caught, 1 missed, 2 false alarms, 4 passed (one of them by a tie), and a flagged unlabelled row.
        const std::vector<float> scores{1, 1, 1, -1, 1, 1, 0, -1, -1, -1, 1};
        const Measures measures = tally(testedFrom("xxyybbbbbb?"), scores, 0).measures;
        QCOMPARE(measures.at(Measure::Recall).mean, 3.0 / 4);
        QCOMPARE(measures.at(Measure::Precision).mean, 3.0 / 5);
        QCOMPARE(measures.at(Measure::F1).mean, 2.0 / 3);
        QCOMPARE(measures.at(Measure::FalseAlarms).mean, 2.0 / 6);
        QCOMPARE(measures.at(Measure::Specificity).mean, 4.0 / 6);
        QCOMPARE(measures.at(Measure::Accuracy).mean, 7.0 / 10);
        QCOMPARE(measures.at(Measure::DetectedShare).mean, 3.0 / 10);
        QCOMPARE(measures.at(Measure::Prevalence).mean, 4.0 / 10);
        QCOMPARE(measures.at(Measure::FlaggedShare).mean, 6.0 / 11);

        const std::vector<GroupTally> classes = attackClasses(testedFrom("xxyybbbbbb?"), scores, 0);
        QCOMPARE(classes.size(), 2U);
        QCOMPARE(classes[1].name, "y");
        QCOMPARE(classes[1].confusion.flaggedShare(Label::Attack), 0.5);
    }

    void theDeviationIsOverFolds()
    {
        const Estimate recall =
            tally(testedFrom("xxxx", 2), std::vector<float>{1, 1, 1, -1}, 0).measures.at(Measure::Recall);
        QCOMPARE(recall.mean, 0.75);
        QCOMPARE(recall.deviation, std::sqrt(0.125));
    }

    void whatCannotBeKnownIsAbsent()
    {
        const std::vector<float> scores{1, -1};
        QVERIFY(!tally(testedFrom("bb"), scores, 0).measures.contains(Measure::Recall));
        QVERIFY(rank(testedFrom("bb"), scores).measures.empty());
        QCOMPARE(tally(testedFrom("??"), scores, 0).measures.size(), 1U);
    }

    void averagePrecisionWeighsEachGainInRecall()
    {
        // Recall rises by a third at precision 1/1, then 2/3 (two rows tie), then 3/5.
        const Ranking ranking = rank(testedFrom("xxbbx"), std::vector<float>{9, 7, 7, 5, 1});
        QCOMPARE(ranking.measures.at(Measure::AveragePrecision).mean, (1 + 2.0 / 3 + 3.0 / 5) / 3);
        QCOMPARE(ranking.measures.at(Measure::RecallAtOnePercent).mean, 1.0 / 3);
        QCOMPARE(ranking.roc.last(), QPointF(1, 1));
    }

    void aurocIsTheShareOfPairsInOrder()
    {
        Random random(4);
        for (int trial = 0; trial < 30; ++trial) {
            std::vector<float> scores(50);
            std::ranges::generate(scores, [&] { return static_cast<float>(random() % 8); });
            double inOrder = 0;
            for (const float attack : std::span(scores).first(20)) {
                for (const float benign : std::span(scores).subspan(20))
                    inOrder += attack > benign ? 1 : attack == benign ? 0.5 : 0;
            }
            const TestedRows tested = testedFrom(std::string(20, 'x') + std::string(30, 'b'));
            QCOMPARE(rank(tested, scores).measures.at(Measure::Auroc).mean, inOrder / 600);
        }
    }
};

FLOWSIEVE_TEST(MeasuresTest);
#include "measures_test.moc"
