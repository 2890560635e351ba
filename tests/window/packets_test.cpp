#include "tests/capture/captures.h"
#include "tests/cli/program.h"
#include "tests/window/analyst.h"
#include "ui/theme/notice.h"
#include "ui/widgets/flow_table.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QRegularExpression>

using namespace flowsieve;
using namespace flowsieve::test;

namespace {

bool listsPackets(Analyst& analyst)
{
    return eventually([&] { return analyst.see("savePackets")->isEnabled(); });
}

void openPacketsOfFirstRow(Analyst& analyst)
{
    auto* rows = analyst.see<FlowTable>();
    QVERIFY(eventually([&] { return rows->model()->rowCount() > 0; }));
    rows->setCurrentIndex(rows->model()->index(0, 0));
    QTest::keyClick(rows, Qt::Key_Return);
}

bool packetsNoticeSays(Analyst& analyst, const QString& text)
{
    return eventually([&] { return analyst.see<Notice>("packetsNotice")->text().contains(text); });
}

} // namespace

class PacketsTest : public QObject
{
    Q_OBJECT

private slots:
    void aFlaggedFlowOfARealCaptureIsSavedAndTsharkReadsItBack()
    {
        REQUIRE_REAL_DATA();
        REQUIRE_TSHARK();
        const Scratch scratch;
        Analyst analyst;
        analyst.drop(realData("captures/traffic/modbus_fake_command.pcap.gz"));
        QVERIFY(eventually([&] { return analyst.workbench().dataset(); }) && analyst.waitForJobs());
        QVERIFY(analyst.trainQuickly());

        const Flagging flagging = analyst.workbench().flagging().value();
        analyst.goTo(PageId::Alerts);
        analyst.see("lists")->setProperty("currentIndex", 1);
        auto* flows = analyst.see<FlowTable>("flows");
        QVERIFY(eventually([&] { return flows->model()->rowCount() > 0 && !flows->flows().isLoading(); }));
        flows->setCurrentIndex(flows->model()->index(0, 0));
        const Rows row{flows->flows().rowNumberAt(0)};
        QVERIFY(fetchScores(analyst.workbench().workspace(), flagging, row).front() > flagging.threshold);
        const Table flow = flows->flows().flowAt(0);

        analyst.click("showPackets");
        QVERIFY(listsPackets(analyst));
        analyst.answerFileDialog(scratch.path("alert.pcap"));
        analyst.click("savePackets");
        QVERIFY(packetsNoticeSays(analyst, "Saved"));

        const QStringList read = tshark({"-r", scratch.path("alert.pcap"), "--enable-protocol", "communityid",
                                         "-Tfields", "-ecommunityid"});
        QCOMPARE(read.size(), flow.find(u"IN_PKTS")->numbers[0] + flow.find(u"OUT_PKTS")->numbers[0]);
        QCOMPARE(read.count(flow.find(u"COMMUNITY_ID")->cell(0)), read.size());
    }

    void aCaptureOfFewFlowsIsOfferedAsPacketsAndLabelledByRule()
    {
        const Scratch scratch;
        std::vector<Sent> packets(600);
        packets[5].vlan = 255;
        Analyst analyst;
        analyst.drop(scratch.write("plant.pcap", pcapOf(packets)));
        analyst.choose(analyst.see("captureRows"), "Packet");
        QTest::keyClicks(analyst.see("attackRules"), "Tagged: vlan == 255");
        QVERIFY(eventually([&] { return analyst.see("open")->isEnabled(); }));
        analyst.click("open");
        QVERIFY(analyst.waitForJobs());
        const ImportSummary& summary = analyst.workbench().dataset()->summary;
        QCOMPARE(summary.rows, 600);
        QCOMPARE(summary.classes.back().name, "Tagged");
        QCOMPARE(summary.classes.back().rows, 1);
    }

    void packetsAreNeverCalledFlows_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("capture") << "plant.pcap";
        QTest::newRow("converted") << "records.csv";
        QTest::newRow("exported by Wireshark") << "list.csv";
    }

    void packetsAreNeverCalledFlows()
    {
        QFETCH(QString, file);
        const Scratch scratch;
        std::vector<Sent> packets;
        QByteArray list = "No.,Time,Source,Destination,Protocol,Length\n";
        for (int number = 1; number <= 300; ++number) {
            packets.push_back({.time = 0.1 * number, .payload = QByteArray(number, 'x')});
            list += QStringLiteral("%1,%1.5,10.0.0.1,10.0.0.2,TCP,%1\n").arg(number).toUtf8();
        }
        scratch.write("plant.pcap", pcapOf(packets));
        scratch.write("list.csv", list);
        QCOMPARE(runCli(scratch.path("."), "convert plant.pcap --packets -o records.csv").status, 0);

        Analyst analyst;
        Source source{{scratch.path(file)}};
        if (file.endsWith(u".pcap"))
            source.capture.rows = CaptureRows::Packets;
        analyst.window().desk().jobs.import(source);
        QVERIFY(analyst.waitForJobs());
        analyst.window().desk().jobs.train({Settings::parseDetectors({"knn@raw"})}, std::nullopt);
        QVERIFY(analyst.waitForJobs());

        const QStringList texts = analyst.textsOfAllPages();
        QCOMPARE(texts.filter(QRegularExpression(R"(\b[Ff]lows?\b)")), QStringList());
        QCOMPARE(texts.filter("of the 300 packets of").size(), 2); // the subtitle, and its tooltip
    }

    void aMovedCaptureIsAskedFor()
    {
        const Scratch scratch;
        Analyst analyst;
        analyst.drop(scratch.write("here.pcap", pcapOf(connectionAt(0))));
        QVERIFY(eventually([&] { return analyst.workbench().dataset(); }) && analyst.waitForJobs());
        QVERIFY(QFile::rename(scratch.path("here.pcap"), scratch.path("there.pcap")));
        openPacketsOfFirstRow(analyst);
        QVERIFY(packetsNoticeSays(analyst, "Where is it now?"));
        analyst.answerFileDialog(scratch.path("there.pcap"));
        analyst.click("locate");
        QVERIFY(listsPackets(analyst));
        QCOMPARE(analyst.see<TableView>("packets")->model()->rowCount(), 7);

        analyst.onNextDialog([&](QWidget* dialog) {
            auto* kinds = dialog->findChild<QComboBox*>("fileTypeCombo");
            analyst.choose(kinds, "All files (*)");
            analyst.choose(kinds, kinds->itemText(0));
            analyst.answerFileDialog(scratch.path("saved"));
        });
        analyst.click("savePackets");
        QVERIFY(packetsNoticeSays(analyst, "saved.pcap."));
    }

    void capturesThatAreAttachedToALogStayInTheWorkspace()
    {
        const Scratch scratch;
        {
            Analyst analyst;
            analyst.drop(scratch.write(
                "conn.log", R"({"ts":1700000000.0,"uid":"C1","id.orig_h":"10.0.0.1","id.orig_p":40000,)"
                            R"("id.resp_h":"10.0.0.2","id.resp_p":80,"proto":"tcp","conn_state":"SF"})"));
            QVERIFY(eventually([&] { return analyst.workbench().dataset(); }) && analyst.waitForJobs());
            analyst.answerFileDialog(scratch.write("day.pcap", pcapOf(connectionAt(0))));
            analyst.click("attach");
            QVERIFY(analyst.waitForJobs());
        }
        Analyst analyst(Analyst::WhereLeftOff);
        analyst.window().desk().commands.start({});
        analyst.goTo(PageId::Data);
        openPacketsOfFirstRow(analyst);
        QVERIFY(listsPackets(analyst));
        analyst.click("copyFilter");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "ip.addr == 10.0.0.1 && tcp.port == 40000");
    }
};

FLOWSIEVE_TEST(PacketsTest);
#include "packets_test.moc"
