#include "tests/cli/program.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <utility>

using namespace flowsieve::test;

class RealDataTest : public QObject
{
    Q_OBJECT

private slots:
    /// The bounds are around what PyTorch and scikit-learn reach on the same file.
    void theSecondStageCutsFalseAlarmsOnBotIot()
    {
        REQUIRE_REAL_DATA();
        const QJsonDocument json =
            runCli(realData("nf-v2"), "evaluate nf-bot-iot-v2.csv.gz --preset paper --layers 150-100-50 "
                                      "--detectors ocsvm-gmm,ocsvm,gmm --json")
                .json();
        const auto mean = [&](const char* detector, const char* measure) {
            return json["detectors"][detector][measure]["mean"].toDouble(qQNaN());
        };
        VERIFY_NEAR(mean("gmm", "recall"), 1, 0.02);
        VERIFY_NEAR(mean("gmm", "fpr"), 0.115, 0.025);
        VERIFY_NEAR(mean("ocsvm-gmm", "f1"), 1, 0.13);
        VERIFY_NEAR(mean("ocsvm-gmm", "fpr"), 0, 0.07);
        QVERIFY(mean("ocsvm-gmm", "fpr") < std::min(mean("ocsvm", "fpr"), mean("gmm", "fpr")));
    }

    void theDefaultKeepsItsBudgetAndFindsTheAttacksOfBotIot()
    {
        REQUIRE_REAL_DATA();
        const QJsonValue result =
            runCli(realData("nf-v2"), "evaluate nf-bot-iot-v2.csv.gz --false-alarms 0.025 --json")
                .json()["detectors"]["auto"];
        VERIFY_NEAR(result["recall"]["mean"].toDouble(), 1, 0.03);
        VERIFY_NEAR(result["fpr"]["mean"].toDouble(), 0.025, 0.0075);
    }

    void theDefaultRanksTheUnseenAttacksOfNslKdd()
    {
        REQUIRE_REAL_DATA();
        const QJsonDocument json =
            runCli(realData("flow-logs"), "evaluate KDDTrain+_20Percent.txt.gz --test KDDTest+.txt.gz --json")
                .json();
        VERIFY_NEAR(json["detectors"]["auto"]["auroc"]["mean"].toDouble(), 1, 0.04);
    }

    void theDefaultFindsAttacksPacketByPacket_data()
    {
        const QString quietStart = "modbus_fake_command.pcap.gz --train-if \"line <= 4781\"";
        QTest::addColumn<QString>("arguments");
        QTest::newRow("forged command") << quietStart;
        QTest::newRow("enumeration") << quietStart + " --test modbus_characterization.pcap.gz";
        QTest::newRow("error on error") << "someip_error_on_error.pcap";
    }

    void theDefaultFindsAttacksPacketByPacket()
    {
        REQUIRE_REAL_DATA();
        QFETCH(QString, arguments);
        const QJsonValue result =
            runCli(realData("captures/traffic"), "evaluate --packets --json " + arguments)
                .json()["detectors"]["auto"];
        VERIFY_NEAR(result["recall"]["mean"].toDouble(), 1, 0.05);
        VERIFY_NEAR(result["fpr"]["mean"].toDouble(1), 0, 0.03);
    }

    /// One poll of the usual master becomes "write single register", which has the same length.
    void theDefaultFindsANeverSeenWriteFromTheUsualMaster()
    {
        REQUIRE_REAL_DATA();
        constexpr qsizetype pollFrame = 6007;
        QByteArrayList lines =
            runCli(realData("captures/traffic"), "convert --packets modbus_fake_command.pcap.gz -o -")
                .lines();
        const QByteArrayList names = lines.front().split(',');
        QByteArrayList cells = lines[pollFrame].split(',');
        QCOMPARE(std::exchange(cells[names.indexOf("modbus_function")], "6"), "3");
        cells[names.indexOf("Label")] = "1";
        cells[names.indexOf("Attack")] = "Write";
        lines[pollFrame] = cells.join(',');

        const QJsonValue result =
            runCli(".", "evaluate - --json --train-if \"line <= 4781\"", lines.join('\n'))
                .json()["detectors"]["auto"];
        QCOMPARE(result["class_recall"]["Write"].toDouble(), 1);
        VERIFY_NEAR(result["fpr"]["mean"].toDouble(1), 0, 0.03);
    }

    void saysThatAnotherNetworkIsUnlikeTheTrainingData()
    {
        REQUIRE_REAL_DATA();
        const Outcome outcome =
            runCli(realData("nf-v2"), "evaluate nf-bot-iot-v2.csv.gz --test nf-cse-cic-ids2018-v2.csv.gz");
        VERIFY_CONTAINS(outcome.messages, "unlike the training data");
    }
};

FLOWSIEVE_TEST(RealDataTest);
#include "real_data_test.moc"
