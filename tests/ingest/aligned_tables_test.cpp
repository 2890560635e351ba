#include "tests/ingest/logs.h"
#include "tests/support/suite.h"

using namespace flowsieve;
using namespace flowsieve::test;

class AlignedTablesTest : public QObject
{
    Q_OBJECT

private slots:
    void runsOfBlanksSeparateCells_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("flush left") << QByteArray("kind  size  rate\n"
                                                  "tcp   1500  0.25\n"
                                                  "udp   60    1.125\n"
                                                  "icmp  40    3\n");
        QTest::newRow("flush right") << QByteArray(" kind  size   rate\n"
                                                   "  tcp  1500   0.25\n"
                                                   "  udp    60  1.125\n"
                                                   " icmp    40      3\n");
        QTest::newRow("not aligned") << QByteArray("kind      size      rate\n"
                                                   "tcp  1500  0.25\n"
                                                   "udp  60  1.125\n"
                                                   "icmp   40 3\n");
        QTest::newRow("decimal commas") << QByteArray("kind  size  rate\n"
                                                      "tcp   1500  0,25\n"
                                                      "udp   60    1,125\n"
                                                      "icmp  40    3,0\n");
        QTest::newRow("quotes") << QByteArray("\"kind\"  \"size\"  \"rate\"\n"
                                              "\"tcp\"   \"1500\"  0.25\n"
                                              "\"udp\"   \"60\"    1.125\n"
                                              "\"icmp\"  \"40\"    3\n");
    }

    void runsOfBlanksSeparateCells()
    {
        QFETCH(QByteArray, content);
        const Import import = importOfText(content);
        QCOMPARE(rolesOf(import), "kind:category size:number rate:number");
        QCOMPARE(cellsOf(import, "kind"), "tcp|udp|icmp");
        QCOMPARE(cellsOf(import, "size"), "1500|60|40");
        QCOMPARE(cellsOf(import, "rate"), "0.25|1.125|3");
    }

    void alignedCellsMayBeEmptyOrHoldBlanks()
    {
        const Import import = importOfText("Date first seen      Site    Flow size  Label\n"
                                           "2017-03-20 15:17:55  Zürich  12         Port scan\n"
                                           "2017-03-20 15:17:56          7          Benign\n"
                                           "2017-03-20 15:17:57  Le Puy             Benign\n");
        QCOMPARE(cellsOf(import, "Date first seen"),
                 "2017-03-20T15:17:55Z|2017-03-20T15:17:56Z|2017-03-20T15:17:57Z");
        QCOMPARE(cellsOf(import, "Site"), u"zürich||le puy");
        QCOMPARE(cellsOf(import, "Flow size"), "12|7|");
        QCOMPARE(classesOf(import), "Port scan|Benign|Benign");
    }

    void aTimeMakesUpForNoEmptyCell()
    {
        const Import import = importOfText("time                 a  b  c  d  note\n"
                                           + QByteArray("2017-03-20 15:17:55  1  2  3  4\n").repeated(3));
        QCOMPARE(cellsOf(import, "a"), "1|1|1");
    }

    void namesMayBePaddedAndHoldNumbers()
    {
        const Import import = importOfText(" Layer 4 size   Flow time   Hop count\n"
                                           + QByteArray("22             166         1\n").repeated(3));
        QCOMPARE(cellsOf(import, "Layer 4 size"), "22|22|22");
        QCOMPARE(cellsOf(import, "Hop count"), "1|1|1");
    }

    void rowNumbersNeedNoName()
    {
        const Import import = importOfText("                  time  Total fwd bytes  hops\n"
                                           "0  2017-03-20 15:17:55               12     1\n"
                                           "1  2017-03-20 15:17:56                7     2\n"
                                           "2  2017-03-20 15:17:57              300     3\n");
        QCOMPARE(rolesOf(import), "Column 1:identifier time:time:start Total fwd bytes:number hops:number");
        QCOMPARE(cellsOf(import, "Total fwd bytes"), "12|7|300");
    }

    void aRowMayOutgrowItsColumnsAndAFooterIsNoRow()
    {
        const Import import =
            importOfText("kind   size  rate  hops\n" + QByteArray("tcp      60  0.25     1\n").repeated(3000)
                         + "icmp 123456  0.25     2\nipv6-icmp 1234567 0.5 3\n2 new\n");
        QVERIFY(cellsOf(import, "size").endsWith(u"|60|123456|1234567"));
        QVERIFY(cellsOf(import, "hops").endsWith(u"|1|2|3"));
        QCOMPARE(linesOf(import, Finding::RaggedRow), "3004");
    }

    void singleBlanksMayEncloseAnEmptyCell()
    {
        QCOMPARE(cellsOf(importOfText("a b c\n100 200 300\n1  3\n4 5 6\n"), "b"), "200||5");
    }

    /// The columns of `ra -n -u`, version 3.0.8.
    void argusJoinsAddressesAndPortsWithAPoint()
    {
        // clang-format off
        const Import import = importOfText(
"         StartTime      Flgs  Proto            SrcAddr  Sport   Dir            DstAddr  Dport  TotPkts   TotBytes State \n"
" 1700000000.250000  e     A    igmp           10.0.0.6           ->          224.0.0.1               2        120   INT\n"
" 1700000001.000000 N            udp           10.0.0.6.51786    <->           10.0.0.1.53            3        164   CON\n"
" 1700000002.000000  e s        icmp           10.0.0.6.0x0008    ->    192.168.100.200.0x0a0a        4        749   ECO\n"
" 1700000003.000000  e           tcp            fe80::1.143      <?>           ff02::16.0             5      10051   FIN\n");
        // clang-format on
        QCOMPARE(import.summary.format, "Argus binetflow");
        QVERIFY(
            cellsOf(import, "StartTime").startsWith(u"2023-11-14T22:13:20.250000Z|2023-11-14T22:13:21Z|"));
        QCOMPARE(cellsOf(import, "Flgs"), "e A|N|e s|e");
        QCOMPARE(cellsOf(import, "SrcAddr"), "10.0.0.6|10.0.0.6|10.0.0.6|fe80::1");
        QCOMPARE(cellsOf(import, "Sport"), "|51786|8|143");
        QCOMPARE(cellsOf(import, "Dir"), "->|<->|->|<?>");
        QCOMPARE(cellsOf(import, "DstAddr"), "224.0.0.1|10.0.0.1|192.168.100.200|ff02::16");
        QCOMPARE(cellsOf(import, "Dport"), "|53|2570|0");
        QCOMPARE(cellsOf(import, "TotBytes"), "120|164|749|10051");
        QCOMPARE(cellsOf(import, "State"), "INT|CON|ECO|FIN");
    }
};

FLOWSIEVE_TEST(AlignedTablesTest);
#include "aligned_tables_test.moc"
