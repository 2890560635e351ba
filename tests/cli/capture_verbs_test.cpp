#include "core/workspace/datasets.h"
#include "tests/capture/captures.h"
#include "tests/cli/program.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QJsonObject>

using namespace flowsieve::test;

class CaptureVerbsTest : public QObject
{
    Q_OBJECT

    Outcome run(const QString& arguments) const { return runCli(m_folder.path({}), arguments); }

    Scratch m_folder;

private slots:
    void initTestCase()
    {
        std::vector<Sent> packets;
        for (int index = 0; index < 300; ++index) {
            std::ranges::copy(connectionAt(index, 40'000 + index), std::back_inserter(packets));
            packets.push_back({.time = index + 0.5,
                               .from = 3 + index % 9,
                               .protocol = 17,
                               .payload = QByteArray(index % 50, 'x'),
                               .vlan = index % 2 * 255});
        }
        m_folder.write("day.pcap", pcapOf(packets));
        m_folder.write("other.csv", "width,height\n1,2\n3,4\n");
        QCOMPARE(run("train day.pcap --detector iforest@raw --idle-timeout 2 -o flows.model").status, 0);
        QCOMPARE(run("train day.pcap --detector iforest@raw --packets -o packets.model").status, 0);
    }

    void aModelReadsCapturesTheWayThatItWasTrained()
    {
        m_folder.write("pause.pcap", pcapOf({{}, {1}, {5}}));
        QCOMPARE(run("convert pause.pcap").lines().size(), 1 + 1);
        QCOMPARE(run("score flows.model pause.pcap --all").lines().size(), 1 + 2);
        QCOMPARE(run("score packets.model pause.pcap --all").lines().size(), 1 + 3);
    }

    void convertWritesNoTextUnderACapturesName()
    {
        const Outcome outcome = run("convert day.pcap -o copy.pcap");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.messages, "not as .pcap");
    }

    void everyVerbKeepsTheSameDataSetInAWorkspace()
    {
        for (const QString verb : {"convert day.pcap -o day.csv", "inspect ./day.pcap"})
            QCOMPARE(run(verb + " --workspace kept.flowsieve").status, 0);
        flowsieve::Workspace workspace(m_folder.path("kept.flowsieve"));
        QCOMPARE(listDatasets(workspace).size(), 1U);
    }

    void noModelReplacesALabelFile()
    {
        m_folder.write("truth.csv", "frame,label\n1,attack\n");
        VERIFY_CONTAINS(run("train day.pcap --labels truth.csv -o truth.csv").messages, "is an input");
    }

    void evaluateGivesReasonsWithoutAWorkspace()
    {
        const QByteArrayList lines =
            run("evaluate day.pcap --packets --detectors iforest@raw -o - --reasons").lines();
        QVERIFY(lines.size() > 1 && lines.first().endsWith(",reasons"));
        QVERIFY(std::ranges::none_of(lines, [](const QByteArray& line) { return line.endsWith(','); }));
    }

    void aModelGivenAnotherKindOfInputSaysHowToProceed()
    {
        VERIFY_CONTAINS(run("score flows.model day.pcap --packets").messages, "without --packets");
        VERIFY_CONTAINS(run("score flows.model other.csv").messages, "Give it a capture");
        VERIFY_CONTAINS(run("score packets.model other.csv").messages, "trained on single packets");
    }

    void flowsFromAPipeAreScoredWhileItIsStillOpen()
    {
        QProcess scoring;
        scoring.start(FLOWSIEVE_CLI, {"score", m_folder.path("flows.model"), "-", "--all"});
        scoring.write(pcapOf({{.from = 77}, {10}}));
        QByteArray output;
        while (!output.contains("10.0.0.77") && scoring.waitForReadyRead(30'000))
            output += scoring.readAll();
        QCOMPARE(output.count('\n'), 2);
        scoring.closeWriteChannel();
        QVERIFY(scoring.waitForFinished());
        QVERIFY(scoring.readAll().startsWith("10.0.0.1,"));
    }

    void theRegimesAreComparedAtEachCapturePoint()
    {
        const Outcome outcome =
            run("evaluate day.pcap --preset regimes --attack-if \"protocol == udp\" --json");
        const QJsonObject point = outcome.json()["capture_points"]["0"].toObject();
        QVERIFY2(point.size() == 4, qPrintable(outcome.messages));
        QCOMPARE(point["logistic"]["recall"]["mean"].toDouble(), 1.0);
        QCOMPARE(point["logistic"]["confusion"]["rows"].toInt(), 2400 / 6);
        VERIFY_NEAR(point["iforest@raw@unlabelled"]["confusion"]["rows"].toInt(), 2400.0 / 7, 1.5);
        VERIFY_CONTAINS(outcome.messages, "also reach the detector");
    }
};

FLOWSIEVE_TEST(CaptureVerbsTest);
#include "capture_verbs_test.moc"
