#include "core/capture/flow_table.h"
#include "core/capture/protocol_names.h"
#include "tests/capture/captures.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace flowsieve;
using namespace flowsieve::test;

class FlowsTest : public QObject
{
    Q_OBJECT

private slots:
    void aConnectionIsOneFlowWithTheFieldsOfNetFlowV2()
    {
        const Import import = readCapture(pcapOf(connectionAt(0)));
        const QMap<QString, QString> expected{{"IPV4_SRC_ADDR", "10.0.0.1"},
                                              {"L4_DST_PORT", "80"},
                                              {"PROTOCOL", "6"},
                                              {"L7_PROTO", "7"},
                                              {"IN_PKTS", "4"},
                                              {"IN_BYTES", "194"},
                                              {"OUT_PKTS", "3"},
                                              {"OUT_BYTES", "720"},
                                              {"TCP_FLAGS", "27"},
                                              {"FLOW_DURATION_MILLISECONDS", "60"},
                                              {"DURATION_OUT", "40"},
                                              {"LONGEST_FLOW_PKT", "640"},
                                              {"MIN_IP_PKT_LEN", "40"},
                                              {"NUM_PKTS_UP_TO_128_BYTES", "6"},
                                              {"NUM_PKTS_512_TO_1024_BYTES", "1"},
                                              {"DST_TO_SRC_AVG_THROUGHPUT", "144000"},
                                              {"RETRANSMITTED_IN_PKTS", "0"},
                                              {"TCP_WIN_MAX_OUT", "8192"},
                                              {"FIRST_SEEN", "2023-11-14T22:13:20Z"},
                                              {"LAST_SEEN", "2023-11-14T22:13:20.060000Z"},
                                              {"END_REASON", "closed"}};
        for (const auto [name, cell] : expected.asKeyValueRange())
            QCOMPARE(name + '=' + cellsIn(import, name), name + '=' + cell);
        QCOMPARE(std::ranges::count_if(import.summary.fields, &Field::isFeature), 39);
    }

    void aShortSnapLengthChangesNoCount()
    {
        const Import import = readCapture(pcapOf(connectionAt(0), 54));
        QCOMPARE(cellsIn(import, "IN_BYTES") + ' ' + cellsIn(import, "OUT_BYTES"), "194 720");
    }

    void aNewSynAfterTheEndStartsAnotherFlow()
    {
        QCOMPARE(cellsIn(readCapture(pcapOf(connectionAt(0)) + pcapOf(connectionAt(0.5))), "IN_PKTS"), "4|4");
    }

    void aSynAckSeenFirstComesFromTheTarget()
    {
        QCOMPARE(cellsIn(readCapture(pcapOf({Sent().answer(18)})), "IPV4_SRC_ADDR"), "10.0.0.1");
    }

    void flowsEndByPacketTimeAndALongOneKeepsItsSource()
    {
        std::vector<Sent> packets{{}};
        for (const double time : {25, 50, 75, 100, 125, 200})
            packets.push_back(Sent().answer(16).at(time));
        const Import import = readCapture(pcapOf(packets));
        QCOMPARE(cellsIn(import, "END_REASON"), "active|idle|end-of-input");
        QCOMPARE(cellsIn(import, "L4_SRC_PORT"), "40000|40000|80");
        QCOMPARE(
            readCapture(pcapOf(packets), {.capture = {.idleSeconds = 80, .activeSeconds = 300}}).summary.rows,
            1);
    }

    void vlansKeepFlowsApart()
    {
        QCOMPARE(cellsIn(readCapture(pcapOf({{}, {.vlan = 7}, {.vlan = 7}})), "VLAN"), "|7");
    }

    void laterFragmentsJoinTheFlowOfTheFirst()
    {
        const Import import =
            readCapture(pcapOf({{.protocol = 17, .payload = QByteArray(8, 'a'), .fragment = 0x2000},
                                {.protocol = 17, .payload = QByteArray(8, 'b'), .fragment = 2}}));
        QCOMPARE(cellsIn(import, "IN_BYTES"), "64");
    }

    void retransmissionsAreCountedAndKeepAlivesAreNot()
    {
        const Sent data{.sequence = 0xffff'fffe, .payload = "12345"};
        const Import import = readCapture(
            pcapOf({data, data, {.sequence = 2, .payload = "5"}, {.sequence = 3, .payload = "67"}}));
        QCOMPARE(cellsIn(import, "RETRANSMITTED_IN_PKTS") + ' ' + cellsIn(import, "RETRANSMITTED_IN_BYTES"),
                 "1 45");
    }

    void dnsFtpAndIcmpFillTheirFields()
    {
        const QByteArray question = QByteArray::fromHex("016100 0001 0001");
        const Sent query{.toPort = 53,
                         .protocol = 17,
                         .payload = QByteArray::fromHex("1234 0100 0001 0000 0000 0000") + question};
        const QByteArray reply = QByteArray::fromHex("1234 8180 0001 0001 0000 0000") + question
                                 + QByteArray::fromHex("c00c 0001 0001 0000012c 0004 0a000009");
        const Import import =
            readCapture(pcapOf({query,
                                query.answer(0, reply),
                                Sent{.toPort = 21}.answer(24, "530 No.\r\n"),
                                {.time = 1, .protocol = 1, .payload = QByteArray::fromHex("0303 0000")}}));
        QCOMPARE(cellsIn(import, "DNS_QUERY_ID"), "4660|0|0");
        QCOMPARE(cellsIn(import, "DNS_QUERY_TYPE"), "1|0|0");
        QCOMPARE(cellsIn(import, "DNS_TTL_ANSWER"), "300|0|0");
        QCOMPARE(cellsIn(import, "FTP_COMMAND_RET_CODE"), "0|530|0");
        QCOMPARE(cellsIn(import, "ICMP_TYPE"), "0|0|771");
    }

    void aFloodPastTheCapEndsTheQuietestFlowsAndLosesNone()
    {
        capture::FlowTable flows({}, 10);
        for (std::uint16_t port = 1; port <= 100; ++port)
            flows.add({.content = capture::Content::Ip,
                       .source = {.port = port},
                       .protocol = capture::IpProtocol::Tcp,
                       .tcpFlags = capture::Syn});
        QCOMPARE(flows.evictedCount(), 90);
        QVERIFY(!flows.drain(10));
        const std::vector<capture::Flow> ended = flows.takeEnded();
        QCOMPARE(ended.size(), 100U);
        QCOMPARE(ended.front().source().port, 1);
        QCOMPARE(ended.front().endReason, capture::EndReason::Evicted);
    }

    void numbersHaveNames()
    {
        QCOMPARE(*capture::netFlowCellName({"PROTOCOL", Role::Category, Meaning::Protocol}, "17"), "UDP");
        QCOMPARE(*capture::netFlowCellName({"CLIENT_TCP_FLAGS"}, "18"), "SYN ACK");
        QCOMPARE(*capture::netFlowCellName({"L7_PROTO"}, "91.22"), "TLS.Cloudflare");
        QVERIFY(!capture::netFlowCellName({"IN_BYTES"}, "17"));
    }
};

FLOWSIEVE_TEST(FlowsTest);
#include "flows_test.moc"
