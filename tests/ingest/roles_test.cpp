#include "core/table/csv_writer.h"
#include "tests/ingest/logs.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace flowsieve;
using namespace flowsieve::test;

class RolesTest : public QObject
{
    Q_OBJECT

    /// 30 rows in which each # becomes the row's number, and each % a number that jumps about.
    static QByteArray table(const QByteArray& header, const QByteArray& row)
    {
        QByteArray text = header + '\n';
        for (int index = 0; index < 30; ++index)
            text += QByteArray(row)
                        .replace('#', QByteArray::number(index))
                        .replace('%', QByteArray::number(index * 7 % 10))
                    + '\n';
        return text;
    }

private slots:
    void rolesAreInferred_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("roles");
        QTest::newRow("by cells")
            << table("a,b,c,d,e,f,g,h", "#,%.5,x%,u#,10.0.0.%,2020-01-01,160000000%,")
            << "a:identifier b:number c:category d:identifier e:identifier f:time:start g:time h:ignored";
        QTest::newRow("by names")
            << table("srcIP,dst_port,Proto,session id,Year,ts", "h%,%,6,%,2020,%")
            << "srcIP:identifier:source-address dst_port:identifier:target-port Proto:category:protocol "
               "session id:identifier Year:ignored ts:time:start";
        QTest::newRow("second labels") << table("size,type,label,label_code", "%,dos,1,%")
                                       << "size:number type:class label:label label_code:ignored";
        QTest::newRow("label by its cells")
            << table("priority,size,what", "normal,%,normal") << "priority:category size:number what:label";
        QTest::newRow("a measurement called y") << table("x,y", "%,%.5") << "x:number y:number";
        QTest::newRow("index and repeat")
            << table(",size,size", "%,%,%") << "Column 1:identifier size:number size.1:ignored";
        QTest::newRow("no header") << table("1,b", "%,a") << "Column 1:number Column 2:category";
        QTest::newRow("only words") << table("colour,shape", "red,round") << "colour:category shape:category";
        QTest::newRow("exported")
            << table("size,score,flagged,file,line,fold,why", "%,%,1,a,%,1,b")
            << "size:number score:ignored flagged:ignored file:ignored line:ignored fold:ignored why:ignored";
        QTest::newRow("exported without scores")
            << table("size,file,line", "%,a,%") << "size:number file:ignored line:ignored";
    }

    void rolesAreInferred()
    {
        QFETCH(QByteArray, content);
        QTEST(rolesOf(importOfText(content)), "roles");
    }

    void additionsToAKnownFormatAreIgnoredAndNamed()
    {
        const Import import = importOfText("PROTOCOL,IN_BYTES,IN_PKTS,mine\n6,1,1,5\n");
        VERIFY_CONTAINS(rolesOf(import), "mine:ignored");
        QCOMPARE(import.summary.foreignColumns, QStringList{"mine"});
    }

    void knownFieldsKeepTheirRolesAndNames()
    {
        const Import training =
            importOfText("Flow Duration, Total Fwd Packets, Flow IAT Mean,Label\n1,2,3,BENIGN\n");
        const Import test = importOfText("flow_iat_mean,tot_fwd_pkts,flow_duration\n3,2,1\n",
                                         {.knownFields = training.summary.fields});
        QCOMPARE(rolesOf(test), "Flow IAT Mean:number Total Fwd Packets:number Flow Duration:number");
        QCOMPARE(rolesOf(importOfText("ZONE,size\n1,2\n", {.knownFields = {{"zone", Role::Category}}})),
                 "zone:category size:number");
    }

    void anExportReadsBackAsItWas()
    {
        const Import first = importOfText("StartTime,Dur,Proto,SrcAddr,Dir,DstAddr,TotPkts\n2019/04/04 "
                                          "16:23:00.325010,0.5,udp,::1,  ->,=x,2\n");
        CsvWriter csv;
        csv.addNames(first.summary.fields);
        csv.endRow();
        csv.addCells(first.table, 0);
        const Import second = importOfText(QByteArray::fromStdString(csv.take()));
        QCOMPARE(second.summary.fields, first.summary.fields);
        QCOMPARE(cellsOf(second, "StartTime"), "2019-04-04T16:23:00.325010Z");
        QCOMPARE(cellsOf(second, "Dir"), "->");
        QCOMPARE(cellsOf(second, "DstAddr"), "=x");
    }
};

FLOWSIEVE_TEST(RolesTest);
#include "roles_test.moc"
