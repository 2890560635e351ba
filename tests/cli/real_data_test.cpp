#include "tests/cli/program.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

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
};

FLOWSIEVE_TEST(RealDataTest);
#include "real_data_test.moc"
