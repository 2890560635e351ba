// What every scorer in the registry must do, in every space and regime that it allows.
#include "core/detect/registry.h"
#include "core/model/model_file.h"
#include "tests/model/quick_model.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

#include <cmath>
#include <set>

using namespace flowsieve;
using namespace flowsieve::test;

namespace {

Settings currentSettings()
{
    QFETCH_GLOBAL(QString, detector);
    return quickSettings({detector});
}

bool allFinite(const std::vector<float>& scores)
{
    return std::ranges::all_of(scores, [](float score) { return std::isfinite(score); });
}

/// Benign rows that are copies of the first few of toyTraffic(), and attacks for those that need some.
Table withFewDistinctRows(Row distinct)
{
    Rows rows;
    for (Row row = 0; row < 100; ++row)
        rows.push_back(row % distinct);
    for (Row row = 100; row < 106; ++row)
        rows.push_back(row);
    return toyTraffic(100, 6).select(rows);
}

} // namespace

class EveryDetectorTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QStringList names{"auto", "auto@unlabelled", "ocsvm-gmm", "gmm@raw-or-ae"};
        for (const ScorerKind& kind : scorerKinds()) {
            Member member = Member::defaultFor(kind);
            names.append(member.name());
            if (kind.worksInBothSpaces)
                member.space = kind.space == Space::Raw ? Space::Latent : Space::Raw;
            names.append(member.name());
            if (kind.regime == Regime::BenignOnly)
                member.regime = Regime::Unlabelled;
            names.append(member.name());
        }
        names.removeDuplicates();
        QTest::addColumn<QString>("detector");
        for (const QString& name : std::as_const(names))
            QTest::newRow(qPrintable(name)) << name;
    }

    void ranksPlainAttacksAboveBenignRows()
    {
        const Settings settings = currentSettings();
        const bool seesAttacks = settings.detectors.front().regime(true) == Regime::Unlabelled;
        const std::vector<float> scores =
            scoresOf(trainedModel(toyTraffic(400, seesAttacks ? 0 : 40), settings), toyTraffic(100, 100, 2));
        int inOrder = 0;
        for (int benign = 0; benign < 100; ++benign)
            inOrder += static_cast<int>(std::count_if(scores.begin() + 100, scores.end(),
                                                      [&](float attack) { return attack > scores[benign]; }));
        QVERIFY2(inOrder > 8000, qPrintable(QString::number(inOrder)));
        // Pairs of bins give few different scores on four fields.
        const std::size_t fewest = settings.detectorNames().front().startsWith(u"pairs") ? 5 : 20;
        QVERIFY2(std::set(scores.begin(), scores.end()).size() > fewest, "the scores have collapsed");
        QVERIFY(std::count_if(scores.begin(), scores.begin() + 100, [](float score) { return score > 0; })
                < 35);
    }

    void repeatsItselfForTheSameSeed()
    {
        const Table table = toyTraffic(200, 20);
        QVERIFY(modelToBytes(trainedModel(table, currentSettings()))
                == modelToBytes(trainedModel(table, currentSettings())));
    }

    void scoresDependOnNothingButTheRow()
    {
        const Model model = trainedModel(toyTraffic(200, 20), currentSettings());
        const Table table = toyTraffic(3500, 100, 3);
        const std::vector<float> scores = scoresOf(model, table);

        QVERIFY(scoresOf(model, table, 3) == scores);
        QVERIFY(scoresOf(modelFromBytes(modelToBytes(model), "model"), table) == scores);
        for (const Row row : {0, 1, 7, 95, 190, 191, 192, 3599})
            QVERIFY(scoresOf(model, table.select(Rows{row})).front() == scores[row]);
    }

    void stopsAtEveryStageWhenCancelled()
    {
        const Table table = toyTraffic(200, 20);
        for (const double when : {0.0, 0.3, 0.6}) {
            std::stop_source stop;
            Task task(stop.get_token(), [&](const Progress& progress) {
                if (progress.done >= when)
                    stop.request_stop();
            });
            StageCache cache;
            QVERIFY_THROWS_EXCEPTION(Cancelled, Model::train(table, currentSettings(), cache, task));
        }
    }

    void survivesFewDistinctRows()
    {
        Settings settings = currentSettings();
        settings.values.set(parameterNamed(u"components"), 20);
        for (const Row distinct : {1, 5}) {
            const Table table = withFewDistinctRows(distinct);
            const std::vector<float> scores = scoresOf(trainedModel(table, settings), table);
            QVERIFY(allFinite(scores));
            QVERIFY(std::count_if(scores.begin(), scores.begin() + 100, [](float score) { return score > 0; })
                    <= 20);
        }
    }

    void survivesEqualColumnsAndATinyNu()
    {
        Table table = toyTraffic(200, 20);
        table.columns[1].numbers = table.columns[0].numbers;
        Settings settings = currentSettings();
        settings.values.set(parameterNamed(u"nu"), 1e-6);
        const std::vector<float> scores = scoresOf(trainedModel(table, settings), table);
        QVERIFY(allFinite(scores));
        QVERIFY(std::count_if(scores.begin(), scores.begin() + 200, [](float score) { return score > 0; })
                < 60);
    }

    void survivesExtremeCells()
    {
        Table extreme = toyTraffic(0, 0);
        for (const char* cell : {"inf", "-inf", "nan", "", "1e39", "1.9e219", "-1e308"})
            addRow(extreme, {cell, cell, cell, "sctp", ""});
        Table training = toyTraffic(200, 20);
        QVERIFY(allFinite(scoresOf(trainedModel(training, currentSettings()), extreme)));
        training.append(extreme);
        QVERIFY(allFinite(scoresOf(trainedModel(training, currentSettings()), training)));
    }

    void survivesHavingOnlyNumbersOrOnlyCategories()
    {
        for (const Role dropped : {Role::Number, Role::Category}) {
            Table table = toyTraffic(200, 20);
            std::erase_if(table.columns, [&](const Column& column) { return column.field.role == dropped; });
            QVERIFY(allFinite(scoresOf(trainedModel(table, currentSettings()), table)));
        }
    }
};

FLOWSIEVE_TEST(EveryDetectorTest);
#include "every_detector_test.moc"
