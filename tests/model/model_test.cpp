#include "core/model/model_file.h"
#include "tests/model/quick_model.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

#include <QCryptographicHash>

using namespace flowsieve;
using namespace flowsieve::test;

class ModelTest : public QObject
{
    Q_OBJECT

private slots:
    void theTwoStagesFlagOnlyWhatBothDo()
    {
        Settings settings = quickSettings({"ocsvm-gmm"});
        settings.values.set(parameterNamed(u"nu"), 0.15);
        const auto scoresWith = [&](const char* detector) {
            settings.detectors = Settings::parseDetectors({detector});
            return scoresOf(trainedModel(toyTraffic(400, 0), settings), toyTraffic(300, 30, 2));
        };
        const std::vector<float> both = scoresWith("ocsvm-gmm");
        const std::vector<float> svm = scoresWith("ocsvm");
        const std::vector<float> mixture = scoresWith("gmm");
        int disagreements = 0;
        for (std::size_t row = 0; row < both.size(); ++row) {
            QCOMPARE(both[row] > 0, svm[row] > 0 && mixture[row] > 0);
            disagreements += (svm[row] > 0) != (mixture[row] > 0);
        }
        QVERIFY(disagreements > 0);
    }

    void thePercentileIsTheShareOfTrainingRowsPassed()
    {
        const Table table = toyTraffic(500, 0);
        const std::vector<float> scores = scoresOf(trainedModel(table, quickSettings({"gmm"})), table);
        QCOMPARE(std::ranges::count_if(scores, [](float score) { return score > 0; }), 50);
    }

    void attacksInTheTrainingFileAreNotLearnt()
    {
        const Settings settings = quickSettings({"ocsvm-gmm"});
        Model withAttacks = trainedModel(toyTraffic(200, 80), settings);
        QCOMPARE(std::exchange(withAttacks.provenance.fileRows, 200), 280);
        QVERIFY(modelToBytes(withAttacks) == modelToBytes(trainedModel(toyTraffic(200, 0), settings)));
    }

    void aMovedThresholdFlagsWhatLayAboveIt()
    {
        const Table table = toyTraffic(300, 30);
        Model model = trainedModel(table, quickSettings({"ocsvm-or-gmm"}));
        const std::vector<float> before = scoresOf(model, table);
        model.moveThresholdTo(-0.4F);
        const std::vector<float> after = scoresOf(model, table);
        for (std::size_t row = 0; row < before.size(); ++row)
            QCOMPARE(after[row] > 0, before[row] > -0.4F);
    }

    void tooFewBenignRowsAreRefusedWithTheNumberNeeded()
    {
        const Settings settings = quickSettings({"gmm"});
        VERIFY_CONTAINS(errorOf([&] { trainedModel(toyTraffic(0, 80), settings); }),
                        "toy.csv: There are no benign rows");
        VERIFY_CONTAINS(errorOf([&] { trainedModel(toyTraffic(12, 80), settings); }),
                        "at least 50 benign rows");
    }

    void aDamagedFileIsRefusedWithTheReason()
    {
        const QByteArray bytes = modelToBytes(trainedModel(toyTraffic(100, 0), quickSettings({"ocsvm-gmm"})));
        const auto errorFor = [](const QByteArray& content) {
            return errorOf([&] { modelFromBytes(content, "m"); });
        };
        VERIFY_CONTAINS(errorFor("IN_BYTES,IN_PKTS"), "m: This is not a FlowSieve model");
        VERIFY_CONTAINS(errorFor(bytes.chopped(1)), "cut short");
        VERIFY_CONTAINS(errorFor(bytes.left(15)), "cut short");
        VERIFY_CONTAINS(errorFor(QByteArray(bytes).replace(15, 1, "\x02")), "newer FlowSieve");
    }

    void aForgedFileIsRefusedOrScoresSafely()
    {
        const Table table = toyTraffic(60, 0);
        Settings settings = quickSettings({"ocsvm-gmm"});
        settings.layers = {{3, 2}};
        const QByteArray bytes = modelToBytes(trainedModel(table, settings));
        Random random(11);
        int refused = 0;
        for (int trial = 0; trial < 500; ++trial) {
            QByteArray content = bytes.mid(48);
            content[static_cast<qsizetype>(random() % content.size())] = static_cast<char>(random());
            const QByteArray forged =
                bytes.left(16) + QCryptographicHash::hash(content, QCryptographicHash::Sha256) + content;
            std::vector<float> scores;
            refused += !errorOf([&] { scores = scoresOf(modelFromBytes(forged, "m"), table); }).isEmpty();
            QVERIFY(std::ranges::none_of(scores, [](float score) { return std::isnan(score); }));
        }
        QVERIFY(refused > 50);
    }
};

FLOWSIEVE_TEST(ModelTest);
#include "model_test.moc"
