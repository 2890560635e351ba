#include "core/operations/capture_places.h"
#include "core/operations/packets.h"
#include "tests/capture/captures.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace flowsieve;
using namespace flowsieve::test;

namespace {

PacketRequest requestFor(const Import& import, Row row)
{
    return {import.table.select(Rows{row}), import.summary};
}

QString framesOf(const PacketRequest& request)
{
    Task task;
    QStringList frames;
    for (const ListedPacket& packet : listPackets(request, task).packets)
        frames.append(QString::number(packet.frame));
    return frames.join(u' ');
}

/// The same addresses and ports twice, with another conversation between.
QByteArray reusedPort(double again)
{
    return pcapOf(connectionAt(0)) + pcapOf({{.time = 0.07, .from = 3}}).sliced(24)
           + pcapOf(connectionAt(again)).sliced(24);
}

} // namespace

class WayBackTest : public QObject
{
    Q_OBJECT

private slots:
    void aFlowGetsItsOwnPacketsAndNoOthers()
    {
        const Scratch scratch;
        const Import import = readFiles({{scratch.write("a.pcap", reusedPort(0.08))}});
        QCOMPARE(framesOf(requestFor(import, 0)), "1 2 3 4 5 6 7");
        QCOMPARE(framesOf(requestFor(import, 2)), "9 10 11 12 13 14 15");
    }

    void aFlowIsFollowedIntoTheNextFileOfItsSeries()
    {
        const Scratch scratch;
        const Import import = readFiles({{scratch.write("1.pcap", pcapOf({{}})),
                                          scratch.write("2.pcap", pcapOf({{.time = 1, .to = 5}, {2}}))}});
        QCOMPARE(framesOf(requestFor(import, 1)), "1 2");
    }

    void severalFlowsGiveAllTheirPacketsOnceAndInOrder()
    {
        const Scratch scratch;
        const Import one = readFiles({{scratch.write("a.pcap", reusedPort(0.08))}});
        QCOMPARE(framesOf({one.table.select(Rows{0, 2}), one.summary}), "1 2 3 4 5 6 7 9 10 11 12 13 14 15");
        const Import series = readFiles({{scratch.write("1.pcap", pcapOf({{}})),
                                          scratch.write("2.pcap", pcapOf({{.time = 1, .to = 5}, {2}}))}});
        QCOMPARE(framesOf({series.table, series.summary}), "1 1 2");
    }

    void tsharkFindsTheSamePacketsByTheFilterAndInTheSavedFile()
    {
        REQUIRE_TSHARK();
        const Scratch scratch;
        const QString capture = scratch.write("a.pcap", reusedPort(0.08));
        const PacketRequest request = requestFor(readFiles({{capture}}), 2);
        Task task;
        QCOMPARE(savePackets(request, scratch.path("flow.pcap"), task), 7);
        const QStringList fields{"-Tfields", "-eframe.time_epoch", "-eframe.len", "-etcp.flags"};
        const QStringList saved = tshark(QStringList{"-r", scratch.path("flow.pcap")} + fields);
        QCOMPARE(saved.size(), 7);
        QCOMPARE(tshark(QStringList{"-r", capture, "-Y", *request.wiresharkFilter()} + fields), saved);
        VERIFY_CONTAINS(errorOf([&] { savePackets(request, capture, task); }), "is an input");
    }

    void aZeekRowFindsItsPacketsByAddressesPortsAndTime()
    {
        const Scratch scratch;
        const Import log = readFiles({{scratch.write(
            "conn.log",
            R"({"ts":1700000020.0,"uid":"C1","id.orig_h":"10.0.0.1","id.orig_p":40000,"id.resp_h":"10.0.0.2",)"
            R"("id.resp_p":80,"proto":"tcp","duration":0.05,"conn_state":"SF","orig_pkts":4})")}});
        PacketRequest request = requestFor(log, 0);
        VERIFY_CONTAINS(errorOf([&] { framesOf(request); }), "Attach the captures");
        request.summary.attachedCaptures = {scratch.write("a.pcap", reusedPort(20))};
        QCOMPARE(framesOf(request), "9 10 11 12 13 14 15");
        request.summary.attachedCaptures = {scratch.write("b.pcap", reusedPort(90))};
        VERIFY_CONTAINS(errorOf([&] { framesOf(request); }), "No packet");
    }

    void aMovedOrReplacedCaptureIsNoticed()
    {
        const Scratch scratch;
        const QString capture = scratch.write("a.pcap", reusedPort(1));
        const PacketRequest request = requestFor(readFiles({{capture}}), 0);
        QVERIFY(!request.movedCapture());
        scratch.write("a.pcap", pcapOf({{.to = 9}}));
        VERIFY_CONTAINS(errorOf([&] { framesOf(request); }), "not the capture");
        QVERIFY(QFile::remove(capture));
        QCOMPARE(request.movedCapture(), capture);
    }
};

FLOWSIEVE_TEST(WayBackTest);
#include "way_back_test.moc"
