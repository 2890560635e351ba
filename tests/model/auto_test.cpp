#include "core/model/model_file.h"
#include "core/model/training_rows.h"
#include "tests/model/quick_model.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

#include <cmath>
#include <numeric>

using namespace flowsieve;
using namespace flowsieve::test;

namespace {

double shareAbove(float threshold, const std::vector<float>& scores)
{
    return static_cast<double>(std::ranges::count_if(scores, [&](float score) { return score > threshold; }))
           / static_cast<double>(scores.size());
}

/// 1,200 normal rows, one a second, and among them 60 of a flood from one source at each of these times.
Table withFloodsAt(std::initializer_list<double> starts)
{
    const std::size_t floods = 60 * starts.size();
    Table table = toyTraffic(1200, 2 * floods);
    Rows rows = indices(1200 + 2 * floods);
    std::erase_if(rows, [](Row row) { return row >= 1200 && row % 2 == 1; });
    table = withoutLabels(table.select(rows));

    Column time{{"start", Role::Time, Meaning::Start}, std::vector<double>(1200)};
    std::iota(time.numbers.plain().begin(), time.numbers.plain().end(), 0);
    table.columns.back().text = table.columns.back().text.select(indices(1200));
    for (const double start : starts) {
        for (int flow = 0; flow < 60; ++flow) {
            time.numbers.push_back(start + flow / 10.0);
            table.columns.back().text.push("10.0.0.66");
        }
    }
    table.columns.push_back(std::move(time));
    return table;
}

Table anotherFlood()
{
    return toyTraffic(0, 10, 7).select(Rows{0, 2, 4, 6, 8});
}

} // namespace

class AutoTest : public QObject
{
    Q_OBJECT

private slots:
    void theTailScaleCountsTheScoresAbove()
    {
        const TailScale scale({4, 1, 3, 2});
        VERIFY_NEAR(std::exp(-scale.surpriseOf(0)), 1, 1e-9);
        VERIFY_NEAR(std::exp(-scale.surpriseOf(3)), 2.0 / 5, 1e-9);
        VERIFY_NEAR(std::exp(-scale.surpriseOf(2.5F)), 2.5 / 5, 1e-9);
        QCOMPARE(scale.surpriseOf(4), scale.surpriseOfOwn(4));
        VERIFY_NEAR(std::exp(-scale.surpriseOfOwn(3)), 1.5 / 4, 1e-9);
        QVERIFY(scale.surpriseOf(4) < scale.surpriseOf(5)
                && scale.surpriseOf(1e20F) < scale.surpriseOf(1e21F));
    }

    void flagsAsManyNormalRowsAsTheBudgetAllows()
    {
        Settings settings = quickSettings({"auto"});
        settings.set(parameter::falseAlarms, 0.05);
        Model model = trainedModel(toyTraffic(6000, 0), settings);
        const Table fresh = toyTraffic(10'000, 0, 2);
        // Three standard errors of a share among 1,500 held-out rows.
        VERIFY_NEAR(shareAbove(0, scoresOf(model, fresh)), 0.05, 0.017);
        VERIFY_NEAR(model.combination.promise()->rarityOf(1), 0.995, 1e-9);
        VERIFY_NEAR(model.combination.promise()->rarityOf(30), 1 - 1.0 / 1501, 1e-9);

        model.moveThresholdTo(-std::log10(4.0F));
        VERIFY_NEAR(model.expectedFalseAlarms(), 0.2, 1e-6);
        VERIFY_NEAR(shareAbove(0, scoresOf(model, fresh)), 0.2, 0.031);
    }

    void aRowBeyondAllOthersIsFlaggedAfterAnySmallTraining()
    {
        Table extreme = toyTraffic(0, 0);
        addRow(extreme, {"1e12", "1e9", "1e9", "sctp", ""});
        for (std::size_t rows = 400; rows < 800; rows += 50) {
            // Two freaks, so that one is often held out.
            const Table training = withoutLabels(toyTraffic(rows, 2, rows));
            QVERIFY(scoresOf(trainedModel(training, quickSettings({"auto"})), extreme).front() > 0);
        }
    }

    void saysHowManyRowsTheBudgetNeeds()
    {
        Settings settings = quickSettings({"auto"});
        QVERIFY(trainedModel(toyTraffic(400, 0), settings).provenance.notes.isEmpty());
        settings.set(parameter::falseAlarms, 0.001);
        const Model model = trainedModel(toyTraffic(400, 0), settings);
        VERIFY_CONTAINS(model.provenance.notes.value(0), QLocale().toString(4000));
        QCOMPARE(modelFromBytes(modelToBytes(model), "m").cautions(), model.provenance.notes);
        // One in 96 is 1.04%, which must not read as the budget itself.
        VERIFY_CONTAINS(budgetNotes(Promise{0.01, 95}).value(0), "Up to " + QLocale().toString(1.1) + "%");
    }

    void choosesWhatIsNotSetAndTakesWhatIs()
    {
        Settings settings = Settings::automatic();
        const Choices chosen = trainedModel(toyTraffic(400, 0), settings).provenance.chosen;
        QCOMPARE(chosen.lists.keys(),
                 (QStringList{"components", "epochs", "gamma", "layers", "neighbours", "nu"}));

        settings.layers = {{9, 3}};
        for (const char16_t* key : {u"components", u"epochs", u"gamma", u"neighbours"})
            settings.set(parameterNamed(key), 2);
        settings.set(parameterNamed(u"nu"), 1);
        QCOMPARE(trainedModel(toyTraffic(400, 0), settings).provenance.chosen.text(),
                 "Layers 9-3, Epochs 2, ν 1, γ 2, Components 2, Neighbours 2");
    }

    void theBudgetAndThePercentileReplaceEachOther()
    {
        Settings settings = Settings::automatic();
        QCOMPARE(settings.percentile(), 99);
        QCOMPARE(parameter::falseAlarms.parse("2.5 %"), 0.025);
        settings.set(parameter::percentile, 95);
        QCOMPARE(Settings::fromJson(settings.toJson()).falseAlarms(), 0.05);
        QVERIFY(Settings::fromJson(settings.toJson()).leavesOpen(parameter::epochs));

        settings = Settings::paper();
        QCOMPARE(settings.percentile(), 90);
        settings.set(parameter::falseAlarms, 0.025);
        QCOMPARE(Settings::fromJson(settings.toJson()).percentile(), 97.5);
    }

    void aBurstDoesNotVouchForItself()
    {
        const Table table = withFloodsAt({500});
        Settings settings = quickSettings({"auto"});
        const Model model = trainedModel(table, settings);
        QCOMPARE(model.suspects.front().description,
                 "A burst from 10.0.0.66, 1970-01-01 00:08:20 to 1970-01-01 00:08:25 UTC");
        QCOMPARE(rowsMatching(table, model.suspects.front().filter).size(), 60U);
        QCOMPARE(shareAbove(0, scoresOf(model, anotherFlood())), 1);

        settings.set(parameter::bursts, parameter::bursts.parse("learnt"));
        QVERIFY(shareAbove(0, scoresOf(trainedModel(table, settings), anotherFlood())) < 1);
        settings.excludeIf = model.suspects.front().filter;
        QCOMPARE(shareAbove(0, scoresOf(trainedModel(table, settings), anotherFlood())), 1);
    }

    void aBurstIsDescribedByWhatIsKnownOfIt()
    {
        Table table = withFloodsAt({500});
        Rows flood(60);
        std::iota(flood.begin(), flood.end(), 1200);
        const auto verify = [&](const QString& description, std::size_t rows) {
            const Suspect burst = groupSuspects(table, {flood}).at(0);
            QCOMPARE(burst.description, description);
            QCOMPARE(burst.rows, rows);
            QCOMPARE(rowsMatching(table, burst.filter).size(), rows);
        };
        Column target = table.columns[4];
        target.field = {"target", Role::Identifier, Meaning::TargetAddress};
        table.columns[4].text = {};
        for (Row row = 0; row < table.rowCount(); ++row)
            table.columns[4].text.push("");
        // With it come the six ordinary rows of those six seconds.
        verify(
            "A burst without addresses, 1970-01-01 00:08:20 to 1970-01-01 00:08:25 UTC, in which 60 rows are "
            "strange",
            66);

        table.columns.push_back(target);
        std::ranges::fill(std::span(table.columns[5].numbers.plain()).last(60), qQNaN());
        verify("A burst aimed at 10.0.0.66, at an unknown time", 60);
    }

    void whatRecursOrIsConfirmedIsNoBurst()
    {
        const Settings settings = quickSettings({"auto"});
        QVERIFY(!trainedModel(withFloodsAt({100, 500, 900}), settings).suspects.front().isBurst);

        Rows flood(60);
        std::iota(flood.begin(), flood.end(), 1200);
        StageCache cache;
        Task task;
        QVERIFY(!Model::train(withFloodsAt({500}), settings, cache, task, flood).suspects.front().isBurst);
    }

    void aFewConfirmedRowsAmongManyPassAfterwards()
    {
        const Table table = withoutLabels(toyTraffic(20'000, 10));
        Rows confirmed(10);
        std::iota(confirmed.begin(), confirmed.end(), 20'000);
        const Settings settings = Settings::automatic(); // a quick network learns these rows only by luck
        QCOMPARE(shareAbove(0, scoresOf(trainedModel(table, settings), table.select(confirmed))), 1);
        StageCache cache;
        Task task;
        const Model model = Model::train(table, settings, cache, task, confirmed);
        QCOMPARE(shareAbove(0, scoresOf(model, table.select(confirmed))), 0);
    }

    void listsScatteredAttacksAmongTheStrangestRows()
    {
        const Table table = withoutLabels(toyTraffic(1000, 3));
        const Rows listed =
            rowsMatching(table, trainedModel(table, quickSettings({"auto"})).suspects.back().filter);
        QCOMPARE(std::ranges::count_if(listed, [](Row row) { return row >= 1000; }), 3);
    }

    void tellsWhichFieldsHaveMoved()
    {
        const Model model =
            modelFromBytes(modelToBytes(trainedModel(toyTraffic(1000, 0), quickSettings({"auto"}))), "m");
        const auto notesOn = [&](const Table& table) {
            Drift drift = model.drift;
            drift.observe(table, indices(table.rowCount()), scoresOf(model, table));
            return drift.notes(model.expectedFalseAlarms()).join(u' ');
        };
        Table table = toyTraffic(2000, 0, 2);
        QCOMPARE(notesOn(table), QString());
        for (double& duration : table.columns[2].numbers.plain())
            duration *= 1000;
        VERIFY_CONTAINS(notesOn(table), "1 of 4 fields have moved. duration is higher");
    }

    void aMovedCodeIsGivenByName()
    {
        const std::vector<Field> fields{{"PROTOCOL", Role::Category, Meaning::Protocol},
                                        {"TCP_FLAGS", Role::Category}};
        Table trained = Table::withFields(fields);
        Table scored = trained;
        for (int row = 0; row < 400; ++row) {
            addRow(trained, {"17", "18"});
            addRow(scored, {"6", "2"});
        }
        Drift drift = Drift::load(Drift(trained, indices(400), fields).save());
        drift.observe(scored, indices(400), std::vector<float>(400, 1));
        VERIFY_CONTAINS(drift.notes(0.01).value(0),
                        "PROTOCOL is “UDP” in 0% of the rows, against 100% in training. "
                        "TCP_FLAGS is “SYN ACK”");
    }

    void namesItsMembers()
    {
        for (const char* name : {"auto", "auto@unlabelled", "auto:knn+pairs", "auto@unlabelled:gmm"})
            QCOMPARE(Detector::parse(name).name(), name);
        VERIFY_CONTAINS(errorOf([] { Detector::parse("auto:lasso"); }), "cannot be a member");
        VERIFY_CONTAINS(errorOf([] { Detector::parse("auto@raw"); }), "no detector");
    }
};

FLOWSIEVE_TEST(AutoTest);
#include "auto_test.moc"
