#include "core/operations/score.h"
#include "core/operations/train.h"
#include "core/workspace/decisions.h"
#include "tests/model/quick_model.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace flowsieve;
using namespace flowsieve::test;

class ExportTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;
    Task m_task;
    Context m_context{m_scratch.path("workspace")};
    ScoreRequest m_request{.modelPath = m_scratch.path("model"), .withReasons = true};
    FlowView m_view;

    QByteArrayList exported(const QString& name)
    {
        exportFlows(m_view, m_scratch.path(name), m_context, m_task);
        return contentOf(m_scratch.path(name)).trimmed().split('\n');
    }

private slots:
    void initTestCase()
    {
        const QByteArray header = "start,src_ip,src_port,dst_ip,dst_port,proto,=size,packets\n";
        QByteArray usual = header;
        for (int row = 0; row < 300; ++row)
            usual += "1700000000,10.0.0.1,50000,10.0.0.9,443,6," + QByteArray::number(500 + row % 9) + ",5\n";
        TrainRequest training{Dataset::read({{m_scratch.write("usual.csv", usual)}}, m_task),
                              quickSettings({"gmm@raw"}), 0, m_request.modelPath};
        trainModel(training, {}, m_task);

        m_request.source = {{m_scratch.write(
            "today.csv", header
                             + "1700000000.5,10.0.0.1,50000,fe80::1,443,6,7e6,5\n"
                               "1700000001,<img src=x>,70000,'; DROP TABLE runs,,=cmd(),504,Infinity\n"
                               "1700000002,10.0.0.1,50000,10.0.0.9,443,6,504,5\n")}};
        m_request.output = m_scratch.path("first.csv");
        scoreToFile(m_request, m_context, m_task);
        Workspace workspace(m_context.workspace);
        const RunInfo run = listRuns(workspace).at(0);
        m_view = {run.testedOn, run.flagging(0)};
        storeVerdicts(workspace, run.testedOn,
                      std::vector<JudgedRows>{{{Verdict::Attack, "=cmd() \"a\\b\"\t\x01"}, {1}}});
    }

    void jsonLinesHaveTheCommonSchemasNames()
    {
        const QByteArrayList lines = exported("view.jsonl");
        const QJsonDocument flow = QJsonDocument::fromJson(lines.at(0));
        QCOMPARE(flow["@timestamp"], "2023-11-14T22:13:20.500000Z");
        QCOMPARE(flow["event"]["start"], flow["@timestamp"]);
        QCOMPARE(flow["event"]["kind"], "alert");
        VERIFY_CONTAINS(flow["event"]["reason"].toString(), "=size 7000000; usually 50");
        QCOMPARE(flow["source"],
                 QJsonObject({{"address", "10.0.0.1"}, {"ip", "10.0.0.1"}, {"port", 50'000}}));
        QCOMPARE(flow["destination"]["ip"], "fe80::1");
        QCOMPARE(flow["network"], QJsonObject({{"transport", "tcp"}, {"iana_number", "6"}}));
        QCOMPARE(flow["rule"]["name"], "gmm@raw");
        QCOMPARE(flow["flowsieve"]["line"], 2);
        QCOMPARE(flow["flowsieve"]["fields"]["=size"], 7e6);

        const QJsonDocument passed = QJsonDocument::fromJson(lines.at(2));
        QCOMPARE(passed["event"]["kind"], "event");
        QVERIFY(passed["event"]["reason"].isUndefined() && passed["flowsieve"]["verdict"].isUndefined());
    }

    void hostileCellsStayTextInJsonAndOutOfItsTypedFields()
    {
        const QJsonDocument flow = QJsonDocument::fromJson(exported("view.NDJSON").at(1));
        QCOMPARE(flow["source"], QJsonObject({{"address", "<img src=x>"}}));
        QCOMPARE(flow["destination"], QJsonObject({{"address", "'; DROP TABLE runs"}}));
        VERIFY_CONTAINS(flow["event"]["reason"].toString(), "proto =cmd(); never seen in training");
        QCOMPARE(flow["flowsieve"]["verdict"], "attack");
        QCOMPARE(flow["flowsieve"]["note"], "=cmd() \"a\\b\"\t\x01");
    }

    void noCellOfACsvFileBeginsAFormula()
    {
        const QByteArrayList lines = exported("view.csv");
        QVERIFY(lines[0].endsWith(",reasons,verdict,note"));
        VERIFY_CONTAINS(lines[1], "\"'=size 7000000; usually");
        VERIFY_CONTAINS(lines[2], ",'=cmd(),");
        VERIFY_CONTAINS(lines[2], ",attack,\"'=cmd() ");
        QVERIFY(!lines.join(',').contains(",=") && !lines.join(',').contains(",\"="));
    }

    void scoringAgainBringsTheVerdictsAlong()
    {
        m_request.output = m_scratch.path("again.csv");
        scoreToFile(m_request, m_context, m_task);
        QVERIFY(!contentOf(m_scratch.path("first.csv")).contains("verdict"));
        VERIFY_CONTAINS(contentOf(m_request.output), ",attack,");
    }

    void scoringLeavesOutWhatAllowRulesHideButNoMarkedAttack()
    {
        Workspace workspace(m_context.workspace);
        keepFilter(workspace, FilterUse::AllowRule, {"score > 0"}); // both alerts
        m_request.output = m_scratch.path("allowed.csv");
        QCOMPARE(scoreToFile(m_request, m_context, m_task).hiddenAlerts, 1);
        const QByteArrayList lines = contentOf(m_request.output).trimmed().split('\n');
        QCOMPARE(lines.size(), 1 + 1);
        VERIFY_CONTAINS(lines[1], "proto =cmd(); never seen");
        VERIFY_CONTAINS(lines[1], ",attack,");

        ScoreRequest everyRow = m_request;
        everyRow.selection = Selection::All;
        QCOMPARE(scoreToFile(everyRow, m_context, m_task).hiddenAlerts, 0);
        QCOMPARE(contentOf(everyRow.output).count('\n'), 1 + 3);
        forgetFilter(workspace, FilterUse::AllowRule, "score > 0");
    }

    void aNameThatPromisesAnotherFormatIsRefused()
    {
        for (const char* name : {"flows.pcap", "flows.csv.gz", "flows.XLSX"}) {
            VERIFY_CONTAINS(errorOf([&] { exported(name); }), "ends in .csv or .jsonl");
            QVERIFY(!QFile::exists(m_scratch.path(name)));
        }
    }

    void anExportIsWholeOrAbsentAndNeverReplacesAnInput()
    {
        VERIFY_CONTAINS(errorOf([&] { exported("today.csv"); }), "is an input");
        const QString path = m_scratch.write("kept.jsonl", "yesterday");
        std::stop_source stop;
        Task task(stop.get_token(),
                  [&](const Progress& progress) { progress.done > 0 && stop.request_stop(); });
        QVERIFY_THROWS_EXCEPTION(Cancelled, exportFlows(m_view, path, m_context, task));
        QCOMPARE(contentOf(path), "yesterday");
    }
};

FLOWSIEVE_TEST(ExportTest);
#include "export_test.moc"
