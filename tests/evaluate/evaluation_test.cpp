#include "core/evaluate/sweep.h"
#include "tests/model/quick_model.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

using namespace flowsieve;
using namespace flowsieve::test;

namespace {

Evaluation evaluated(const Experiment& experiment, const Settings& settings,
                     StageCache&& cache = StageCache())
{
    Task task;
    return evaluateWithSweep(experiment, settings, cache, task);
}

QStringList stagesFitted(const Evaluation& evaluation)
{
    return evaluation.timings.toJson().keys().filter(".fit");
}

} // namespace

class EvaluationTest : public QObject
{
    Q_OBJECT

private slots:
    void theResultDoesNotDependOnTheThreads()
    {
        const Table table = toyTraffic(300, 40);
        const Settings settings = quickSettings({"ocsvm-gmm"});
        QVERIFY(evaluated({table, nullptr, 1}, settings).detectors[0].scores
                == evaluated({table, nullptr, 4}, settings).detectors[0].scores);
    }

    void aChangedSettingRefitsOnlyItsOwnStage_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<double>("value");
        QTest::addColumn<QStringList>("refitted");
        QTest::newRow("nu") << "nu" << 0.2 << QStringList{"ocsvm.fit"};
        QTest::newRow("gamma") << "gamma" << 3.0 << QStringList{"ocsvm.fit"};
        QTest::newRow("components") << "components" << 2.0 << QStringList{"gmm.fit"};
        QTest::newRow("percentile") << "percentile" << 50.0 << QStringList();
        QTest::newRow("epochs") << "epochs" << 3.0 << QStringList{"ae.fit", "gmm.fit", "ocsvm.fit"};
    }

    void aChangedSettingRefitsOnlyItsOwnStage()
    {
        QFETCH(QString, key);
        QFETCH(double, value);
        const Table table = toyTraffic(300, 40);
        Settings settings = quickSettings({"ocsvm-or-gmm"});
        StageCache cache;
        Task task;
        const Evaluation before = evaluate({table}, settings, cache, task);
        settings.values.set(parameterNamed(key), value);
        const Evaluation after = evaluate({table}, settings, cache, task);

        QTEST(stagesFitted(after), "refitted");
        QVERIFY(after.detectors[0].scores != before.detectors[0].scores);
        QVERIFY(after.detectors[0].scores == evaluated({table}, settings).detectors[0].scores);
    }

    void otherDataNeverMeetsTheCachedStages()
    {
        Table table = toyTraffic(300, 40);
        const Settings settings = quickSettings({"gmm"});
        StageCache cache;
        Task task;
        evaluate({table}, settings, cache, task);
        table.columns[0].numbers.plain()[7] *= 2;
        QVERIFY(evaluate({table}, settings, cache, task).detectors[0].scores
                == evaluated({table}, settings).detectors[0].scores);
    }

    void withoutLabelsTheStrangestRowsAreFlagged()
    {
        const Table table = withoutLabels(toyTraffic(400, 1));
        const Evaluation evaluation = evaluated({table}, quickSettings({"gmm"}));
        const DetectorResult& result = evaluation.detectors[0];
        QCOMPARE(result.regime, Regime::Unlabelled);
        QCOMPARE(std::ranges::max_element(result.scores) - result.scores.begin(), 400);
        QCOMPARE(evaluation.measures(result).size(), 1U);
        VERIFY_NEAR(evaluation.measures(result).at(Measure::FlaggedShare).mean, 0.15, 0.1);
    }

    void aSecondFileIsScoredAsTheSavedModelWould()
    {
        const Table training = toyTraffic(300, 0);
        Table test = toyTraffic(50, 25, 2);
        test.append(toyTraffic(25, 0));
        const Settings settings = quickSettings({"ocsvm-gmm"});
        const Evaluation evaluation = evaluated({training, &test}, settings);
        QVERIFY(evaluation.detectors[0].scores == scoresOf(trainedModel(training, settings), test));
        QCOMPARE(evaluation.detectors[0].repeatedShare, 0.25);
    }

    void onlyRowsThatADetectorSawCountAsRepeated()
    {
        const Table table = toyTraffic(150, 50);
        const Evaluation evaluation = evaluated({table, &table}, quickSettings({"knn", "logistic"}));
        QCOMPARE(evaluation.detectors[0].repeatedShare, 0.75);
        QCOMPARE(evaluation.detectors[1].repeatedShare, 1.0);
    }

    void rowsThatWereNeverScoredAreOwnedUpTo()
    {
        Settings settings = quickSettings({"knn"});
        settings.values.set(parameter::runFolds, 2);
        QCOMPARE(describeSplit(settings), "cross-validation, 2 of 5 folds");
        VERIFY_CONTAINS(evaluated({toyTraffic(200, 0)}, settings).notes.value(0), "120 rows were not scored");
    }

    void eachPointOfASweepIsThatOfARunOfItsOwn()
    {
        const Table table = toyTraffic(300, 40);
        Settings settings = quickSettings({"ocsvm", "gmm"});
        settings.sweep = {SweepAxis::parse("nu=0.05,0.3"), SweepAxis::parse("percentile=70,80,99")};
        const Evaluation swept = evaluated({table}, settings);
        QCOMPARE(swept.sweep.size(), 6U);
        QCOMPARE(swept.sweep[4].values, (std::vector{0.3, 80.0}));

        const Evaluation alone = evaluated({table}, settingsAt(settings, swept.sweep[4]));
        for (const std::size_t detector : {0, 1})
            QCOMPARE(toJson(swept.sweep[4].measures[detector]),
                     toJson(alone.measures(alone.detectors[detector])));
    }

    void aSweepThatWouldChangeNothingIsRefused()
    {
        Settings settings = quickSettings({"gmm"});
        settings.sweep = {SweepAxis::parse("nu=0.1,0.2")};
        VERIFY_CONTAINS(errorOf([&] { settings.check(); }), "would change nothing");
    }
};

FLOWSIEVE_TEST(EvaluationTest);
#include "evaluation_test.moc"
