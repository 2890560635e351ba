#include "core/detect/logistic_solver.h"
#include "tests/detect/fitting.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <cmath>

using namespace flowsieve;
using namespace flowsieve::test;

namespace {

LogisticSolver solverOn(const FeatureRows& rows)
{
    Random random(1);
    return LogisticSolver(
        balanced({rows, referenceLabels(), std::vector(600, 1.0)}, Imbalance::Weights, random, Task()));
}

} // namespace

class LinearTest : public QObject
{
    Q_OBJECT

private slots:
    void logisticAgreesWithScikitLearn()
    {
        const FittedScorer fitted = fitScorer("logistic", referenceRows(), {}, referenceLabels());
        VERIFY_NEAR(largestGap(scoresFrom(*fitted.scorer, referenceProbes()),
                               {4.2927, 0.2946, -4.7553, -9.6022, -2.3934}),
                    0, 2e-3);
        QCOMPARE(fitted.boundary.value_or(1), 0.0F);
    }

    void anL1FitAgreesWithScikitLearn()
    {
        LogisticSolver solver = solverOn(referenceRows());
        solver.minimise({.l1 = 0.01}, 1e-8, Task());
        const std::vector<float> found(solver.coefficients().begin(), solver.coefficients().end());
        VERIFY_NEAR(largestGap(found, {5.3388, -3.3649, 0, 0, 1.5596, 0, 0, 0, 0, 0, 0, -2.247}), 0, 2e-4);
        QCOMPARE(std::ranges::count(found, 0.0F), 8);
    }

    void theFirstWeightAppearsJustBelowTheSteepestSlope()
    {
        LogisticSolver solver = solverOn(referenceRows());
        const double largest = solver.steepestSlope();
        for (const auto& [share, zeros] : {std::pair(1.0, 11), std::pair(0.99, 10)}) {
            solver.minimise({.l1 = share * largest}, 1e-8, Task());
            QCOMPARE(std::count(solver.coefficients().begin(), solver.coefficients().end() - 1, 0.0), zeros);
        }
    }

    void theLassoChoosesLikeScikitLearn()
    {
        // The folds differ, so λ may too. Without a penalty the gap would be 1.5.
        const FittedScorer fitted = fitScorer("lasso", referenceRows(), {}, referenceLabels());
        VERIFY_NEAR(largestGap(scoresFrom(*fitted.scorer, referenceProbes()),
                               {3.5224, 0.4218, -3.916, -8.1093, -1.8327}),
                    0, 0.7);
        VERIFY_NEAR(fitted.chosen["lambda"].toDouble(-1), 0.005, 0.005);
        QVERIFY(!fitted.notes.join(u' ').contains(u'λ'));
    }

    void copiesOfRareRowsDoNotLeakIntoTheChoiceOfLambda()
    {
        // The labels are noise, which the inputs could learn by heart.
        Random random(4);
        Matrix noise(300, 60);
        std::ranges::generate(noise.values(),
                              [&] { return std::uniform_real_distribution<float>()(random); });
        std::vector labels(300, Label::Benign);
        std::fill_n(labels.begin(), 15, Label::Attack);
        for (const Imbalance method : {Imbalance::Over, Imbalance::Smote}) {
            const FittedScorer fitted =
                fitScorer("lasso", numbersOnly(noise), {{"imbalance", static_cast<double>(method)}}, labels);
            QCOMPARE_LT(fitted.chosen["inputs_kept"].toInt(60), 10);
        }
    }

    void everyMethodCopesWithTwoAttacks()
    {
        const FeatureRows rows = numbersOnly({8, 1, {0, 0.1F, 0.2F, 0.1F, 0.3F, 0, 0.9F, 1}});
        std::vector labels(6, Label::Benign);
        labels.resize(8, Label::Attack);
        for (const char* name : {"logistic", "lasso"}) {
            for (const double method : {0, 1, 2, 3}) {
                const std::vector<float> scores =
                    scoresFrom(*fitScorer(name, rows, {{"imbalance", method}}, labels).scorer, rows);
                QVERIFY(scores[0] < 0 && scores[7] > 0 && scores[7] < 1000);
            }
        }
    }

    void inputsThatTellNothingFlagNothing()
    {
        const FeatureRows rows = numbersOnly({600, 1, std::vector(600, 0.3F)});
        for (const char* name : {"logistic", "lasso"})
            QCOMPARE(scoresFrom(*fitScorer(name, rows, {}, referenceLabels()).scorer, rows).front(), 0.0F);
    }

    void tooManyInputsToFactoriseReachTheSameMinimum()
    {
        // Each of 1,600 levels has one attack and one benign row, and odd levels have two attacks more.
        FeatureRows rows{Matrix(4800, 0), {}, 1, 1600};
        std::vector<Label> labels;
        for (std::uint32_t level = 0; level < 1600; ++level) {
            rows.hot.insert(rows.hot.end(), level % 2 == 0 ? 2 : 4, level);
            labels.push_back(Label::Benign);
            labels.resize(rows.hot.size(), Label::Attack);
        }
        // A benign row weighs as much as two attacks.
        const std::vector<float> scores =
            scoresFrom(*fitScorer("logistic", rows, {}, labels).scorer, rows.select(Rows{0, 2}));
        VERIFY_NEAR(largestGap(scores, {std::log(0.5), std::log(1.5)}), 0, 0.01);
    }

    void theSolverStopsWhenCancelled()
    {
        std::stop_source stop;
        stop.request_stop();
        LogisticSolver solver = solverOn(referenceRows());
        QVERIFY_THROWS_EXCEPTION(Cancelled, solver.minimise({.l1 = 0.01}, 1e-8, Task(stop.get_token())));
    }
};

FLOWSIEVE_TEST(LinearTest);
#include "linear_test.moc"
