#include "tests/ingest/logs.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace flowsieve;
using namespace flowsieve::test;

class DialectsTest : public QObject
{
    Q_OBJECT

private slots:
    void realLogsHaveTheCountsOfTheirManifest()
    {
        REQUIRE_REAL_DATA();
        const QList<QByteArray> manifest =
            contentOf(realData("flow-logs/MANIFEST.tsv")).trimmed().split('\n');
        const QList<QByteArray> header = manifest.front().split('\t');
        QVERIFY(manifest.size() > 20);
        for (const QByteArray& line : manifest.sliced(1)) {
            const QList<QByteArray> entry = line.split('\t');
            const Source source{{realData("flow-logs/" + entry.front())}};
            if (entry.front().startsWith("nfdump") && entry.front().endsWith(".txt")) {
                VERIFY_CONTAINS(refusalOf(source), "-o csv");
                continue;
            }
            const ImportSummary summary = importOf(source).summary;
            QVERIFY2(summary.format != "Table" && summary.foreignColumns.isEmpty(), entry.front());
            QCOMPARE(summary.rows + summary.skippedRows(), entry[header.indexOf("rows")].toInt());
            QCOMPARE(summary.count(Label::Attack), entry[header.indexOf("attack_rows")].toInt());
            for (const Finding& finding : summary.findings)
                QVERIFY2(!finding.skipsRow() || finding.kind == Finding::OtherEvent, entry.front());
        }
    }

    void realNetFlowHasThePapersFeatures()
    {
        REQUIRE_REAL_DATA();
        const ImportSummary summary = importOf({{realData("nf-v2/nf-bot-iot-v2.csv.gz")}}).summary;
        QCOMPARE(summary.format, "NetFlow v2");
        QCOMPARE(summary.rows, 9323);
        QCOMPARE(summary.count(Label::Benign), 4226);
        QCOMPARE(std::ranges::count_if(summary.fields, &Field::isFeature), 39);
        QCOMPARE(std::ranges::count(summary.fields, Role::Category, &Field::role), 9);
    }

    void netFlowVersionsAreToldApart()
    {
        const Import import = importOfText("FLOW_START_MILLISECONDS,PROTOCOL,IN_BYTES,IN_PKTS,LONGEST_FLOW_"
                                           "PKT,SRC_TO_DST_IAT_MIN\n1500000000250,6,1,1,1,1\n");
        QCOMPARE(import.summary.format, "NetFlow v3");
        QCOMPARE(import.table.find(Meaning::Start)->numbers[0], 1500000000.25);
        QCOMPARE(importOfText("PROTOCOL,IN_BYTES,IN_PKTS,LONGEST_FLOW_PKT\n6,1,1,1\n").summary.format,
                 "NetFlow v2");
    }

    void zeekReadsAlikeAsTextAndAsJson()
    {
        const Import text = importOfText(
            "#separator \\x09\n#fields\tid.orig_h\tid.resp_h\tservice\tduration\tconn_state\thistory   label "
            "  detailed-label\n"
            "::1\t::2\t-\t-\tS0\tSr   Malicious   C&C\n::1\t::2\tdns\t0.5\tSF\tDd   Benign   -\n");
        const Import json = importOfText(
            R"({"id.orig_h":"::1","id.resp_h":"::2","conn_state":"S0","history":"Sr"})"
            "\n{\"cut\":\n"
            R"({"id":{"orig_h":"::1"},"service":"dns","duration":0.5,"conn_state":"SF","history":"Dd"})");
        for (const Import& import : {text, json}) {
            QCOMPARE(import.summary.format, "Zeek conn.log");
            QCOMPARE(cellsOf(import, "id.orig_h"), "::1|::1");
            QCOMPARE(cellsOf(import, "service"), "|dns");
            QCOMPARE(cellsOf(import, "duration"), "|0.5");
            QCOMPARE(cellsOf(import, "history"), "Sr|Dd");
        }
        QCOMPARE(classesOf(text), "C&C|Benign");
        QCOMPARE(linesOf(json, Finding::BrokenJson), "2");
    }

    void suricataGivesItsFlowEventsOnly()
    {
        const QByteArray start =
            R"({"timestamp":"2021-01-01T01:00:00+0100","src_ip":"::1","dest_ip":"::2","proto":"TCP","event_type":)";
        const Import import = importOfText(start
                                           + R"("alert","flow":{"age":1}})"
                                             "\n"
                                           + start + R"("flow","flow":{"age":7}})");
        QCOMPARE(cellsOf(import, "flow.age"), "7");
        QCOMPARE(cellsOf(import, "timestamp"), "2021-01-01T00:00:00Z");
        QCOMPARE(linesOf(import, Finding::OtherEvent), "1");
    }

    void inArgusOnlyMalwareAndBotnetsAreAttacks()
    {
        QByteArray log = "Dur,Proto,SrcAddr,DstAddr,TotPkts,Label\n1,man,0,0,0,\n";
        for (const char* label :
             {"From-Botnet-V42", "Malware-TCP", "From-Normal-V42", "Background-UDP", "To-Microsoft"})
            log += QByteArray("1,tcp,::1,::2,1,flow=") + label + '\n';
        QCOMPARE(classesOf(importOfText(log)), "From-Botnet-V42|Malware-TCP|Benign||");
    }

    void nfdumpsFooterIsNoRow()
    {
        const Import import = importOfText("ts,td,sa,da,sp,dp,pr,ibyt\n2020-01-01 "
                                           "00:00:00,0,::1,::2,1,2,TCP,40\nSummary\nflows,bytes,packets,avg_"
                                           "bps,avg_pps,avg_bpp\n1,40,1,0,0,40\n");
        QCOMPARE(import.summary.rows, 1);
        QCOMPARE(import.summary.skippedRows(), 0);
    }

    void kddIsKnownWithoutAHeader()
    {
        const QByteArray cells = "0,tcp,http,SF" + QByteArray(",5").repeated(37);
        const Import import = importOfText(cells + ",normal,21\n" + cells + ",smurf,18\n");
        QCOMPARE(classesOf(import), "normal|smurf");
        VERIFY_CONTAINS(rolesOf(import), "label:label difficulty:ignored");
    }

    void arffDeclaresItsColumns()
    {
        const Import import =
            importOfText("% by hand\n@RELATION r\n@attribute 'my size' real\n@attribute zone {1, "
                         "2}\n@attribute class {normal, 'a, b'}\n@data\n1.5,1,normal\n% more\n?,2,'a, b'\n");
        QCOMPARE(rolesOf(import), "my size:number zone:category class:label");
        QCOMPARE(cellsOf(import, "my size"), "1.5|");
        QCOMPARE(classesOf(import), "normal|a, b");
    }

    void aUserCanAddADialect()
    {
        const Scratch scratch;
        const Source source{.dialectFolder = scratch.path("mine")};
        scratch.write("mine/wall.json",
                      R"({"name": "Wall", "signature": ["zone", "action"], "benign": ["pass"],
            "columns": [{"name": "zone", "role": "category"}, {"name": "action", "role": "label"}]})");
        const Import import = importOfText("Zone,Action\n1,pass\n2,drop\n", source);
        QCOMPARE(import.summary.format, "Wall");
        QCOMPARE(rolesOf(import), "Zone:category Action:label");
        QCOMPARE(classesOf(import), "Benign|drop");

        scratch.write("mine/wall.json", R"({"columns": [{"name": "zone", "role": "colour"}]})");
        VERIFY_CONTAINS(refusalOfText("a,b\n1,2\n", source), "wall.json: “colour” is not one of: number");
    }
};

FLOWSIEVE_TEST(DialectsTest);
#include "dialects_test.moc"
