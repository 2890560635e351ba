#include "tests/capture/captures.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace flowsieve;
using namespace flowsieve::test;

namespace {

/// Host 1 talks to host 2, and is answered. Then host 3 does the same.
QByteArray twoExchanges()
{
    const Sent second{.time = 1, .from = 3, .vlan = 255};
    return pcapOf({{}, Sent().answer(16), second, second.answer(16)});
}

Source withRules(const QStringList& rules, CaptureRows rows = CaptureRows::Flows)
{
    Source source{.capture = {rows}};
    std::ranges::transform(rules, std::back_inserter(source.attackRules), AttackRule::parse);
    return source;
}

} // namespace

class LabellingTest : public QObject
{
    Q_OBJECT

private slots:
    void labelFilesComeInManyForms_data()
    {
        QTest::addColumn<QByteArray>("labels");
        QTest::addColumn<QString>("ofPackets");
        QTest::addColumn<QString>("ofFlows");
        const auto add = [](const char* name, const char* labels, const char* ofPackets,
                            const char* ofFlows) {
            QTest::newRow(name) << QByteArray(labels) << ofPackets << ofFlows;
        };
        add("every frame", "1;0\r\n2;0\r\n3;0\r\n4;1\r\n", "Benign|Benign|Benign|Attack", "Benign|Attack");
        add("attacks alone", "3,Ether / IP, odd,Flood", "Benign|Benign|Flood|", "Benign|Flood");
        add("row index", ",port,label,x\n0,1,0,1\n1,1,0,1\n2,1,4,1\n3,1,0,1\n", "Benign|Benign|4|Benign",
            "Benign|4");
        add("named columns",
            "\xEF\xBB\xBF"
            "Class\tFrame\n\nReplay\t2\nnormal\t1\n",
            "normal|Replay||", "Replay|");
        add("labels alone", "label\n0\n1\n0\n0\n", "Benign|Attack|Benign|Benign", "Attack|Benign");
    }

    void labelFilesComeInManyForms()
    {
        QFETCH(QByteArray, labels);
        const Scratch scratch;
        Source source{.labelFiles = {scratch.write("labels.txt", labels)}};
        QTEST(classesIn(readCapture(twoExchanges(), source)), "ofFlows");
        source.capture.rows = CaptureRows::Packets;
        QTEST(classesIn(readCapture(twoExchanges(), source)), "ofPackets");
    }

    void aLabelFileBesideTheCaptureIsUsedAndNamed()
    {
        const Scratch scratch;
        scratch.write("day/x.labels.csv", "1,Scan\n");
        scratch.write("day/x.pcap", twoExchanges());
        for (const char* name : {"day/x.pcap", "day"}) {
            const Import import = readFiles({{scratch.path(name)}});
            QCOMPARE(classesIn(import), "Scan|Benign");
            VERIFY_CONTAINS(import.summary.notes().join(u' '), "The labels come from x.labels.csv");
            QCOMPARE(import.summary.warnings(), QStringList());
        }
    }

    void eachFolderMayHaveItsLabelFile()
    {
        const Scratch scratch;
        scratch.write("a/x.pcap", pcapOf({Sent{}}));
        scratch.write("a/y.pcap", pcapOf({Sent{.time = 1}}));
        scratch.write("ab/z.pcap", pcapOf({Sent{.time = 2}}));
        const Import import = readFiles(
            {.paths = {scratch.path("a"), scratch.path("ab")},
             .capture = {CaptureRows::Packets},
             .labelFiles = {scratch.write("a.csv", "2,Scan\n"), scratch.write("ab.csv", "1,Flood\n")}});
        QCOMPARE(classesIn(import), "Benign|Scan|Flood");
    }

    void aLabelFileThatDoesNotFitIsNoticed()
    {
        const Scratch scratch;
        const auto read = [&](const char* labels) {
            return readCapture(twoExchanges(), {.labelFiles = {scratch.write("l.csv", labels)}});
        };
        VERIFY_CONTAINS(read("1,0\n9,1\n").summary.notes().join(u' '), "up to number 9, but there are 4");
        VERIFY_CONTAINS(errorOf([&] { read("1,0\nsecond,1\n"); }), "line 2");
    }

    void aFlowIsAnAttackIfARuleMatchesAnyOfItsPackets()
    {
        const Import import =
            readCapture(twoExchanges(), withRules({"Forged MAC: dst_mac == 02:00:00:00:00:03"}));
        QCOMPARE(classesIn(import), "Benign|Forged MAC");
        QVERIFY(import.summary.revealingColumns.isEmpty());
    }

    void rulesMayAskWhatOnlyFlowsKnow()
    {
        const Import import =
            readCapture(twoExchanges(), withRules({"IPV4_SRC_ADDR == 10.0.0.1 and OUT_PKTS > 0"}));
        QCOMPARE(classesIn(import), "Attack|Benign");
        QCOMPARE(import.summary.revealingColumns, QStringList("OUT_PKTS"));
    }

    void aColumnThatARuleReadsAndTheDetectorSeesIsNamed()
    {
        Source source =
            withRules({"First:src_mac == 02:00:00:00:00:03", "Second: vlan == 255"}, CaptureRows::Packets);
        const Import import = readCapture(twoExchanges(), source);
        QCOMPARE(classesIn(import), "Benign|Benign|First|Second");
        VERIFY_CONTAINS(import.summary.notes().join(u' '), "src_mac, vlan");
        source.choices.roles = {{"src_mac", Role::Identifier}, {"vlan", Role::Identifier}};
        QVERIFY(readCapture(twoExchanges(), source).summary.revealingColumns.isEmpty());
    }

    void rulesLabelLogsAndKeepTheirOwnLabels()
    {
        const Source source = withRules({"Ping: protocol == icmp"});
        QCOMPARE(classesIn(readCapture("IN_BYTES,IN_PKTS,PROTOCOL\n1,1,6\n1,1,1\n", source)), "Benign|Ping");
        const Import import =
            readCapture("IN_BYTES,IN_PKTS,PROTOCOL,Label\n1,1,6,DoS\n1,1,1,Benign\n1,1,6,Unknown\n", source);
        QCOMPARE(classesIn(import), "DoS|Ping|");
        QCOMPARE(import.summary.count(Label::Benign), 0);
    }

    void aWordThatNoCaptureCanHoldIsRefused()
    {
        for (const char* rule :
             {"protocol == imcp", "icmp_type == echo", "tcp_flags == SIN", "arp_type == reply",
              "L7_PROTO == TSL", "END_REASON == iddle", "dst_port_class in {80, clinet}"})
            VERIFY_CONTAINS(errorOf([&] { readCapture(twoExchanges(), withRules({rule})); }), rule);
        const Source absent = withRules({"protocol in {arp, icmp, 0x88B5}", "tcp_flags == SYN+FIN",
                                         "s7_type == job", "previous_type == notification", "L7_PROTO == TLS",
                                         "END_REASON == evicted", "capture_point == eth9"});
        QCOMPARE(classesIn(readCapture(twoExchanges(), absent)), "Benign|Benign");
    }

    void aWordForNumbersIsRefusedThoughALogStartsWithoutAny()
    {
        const Scratch scratch;
        Source source = withRules({"TCP_FLAGS == SIN"});
        const QByteArray header = "IN_BYTES,IN_PKTS,PROTOCOL,TCP_FLAGS\n";
        source.paths = {scratch.write("1.csv", header + "1,1,17,\n"),
                        scratch.write("2.csv", header + "1,1,6,2\n")};
        VERIFY_CONTAINS(errorOf([&] { readFiles(source); }), "TCP_FLAGS == SIN");
    }

    void aRuleOnAColumnThatIsNotThereIsRefused()
    {
        VERIFY_CONTAINS(errorOf([] { readCapture(twoExchanges(), withRules({"colour == red"})); }),
                        "colour == red");
    }
};

FLOWSIEVE_TEST(LabellingTest);
#include "labelling_test.moc"
