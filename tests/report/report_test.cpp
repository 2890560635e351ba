#include "core/operations/score.h"
#include "core/workspace/decisions.h"
#include "tests/model/quick_model.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "ui/report/report.h"

#include <QCryptographicHash>
#include <QProcess>
#include <QStandardPaths>
#include <QTextDocument>

using namespace flowsieve;
using namespace flowsieve::test;

class ReportTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

    /// 300 benign flows and 40 attacks, whose class and source are `hostile`.
    static QByteArray log(const QByteArray& hostile, bool labelled)
    {
        QByteArray text =
            QByteArray("time,src_ip,dst_ip,dst_port,proto,bytes,packets") + (labelled ? ",label\n" : "\n");
        for (int row = 0; row < 340; ++row) {
            const bool attack = row >= 300;
            text += QByteArray::number(1'700'000'000 + 10 * row) + ',' + (attack ? hostile : "10.0.0.1")
                    + ",10.0.0.9,443," + (attack ? "udp," : "tcp,")
                    + QByteArray::number((attack ? 9'000'000 : 500) + row * 37 % 200) + ','
                    + QByteArray::number((attack ? 7000 : 5) + row % 7);
            text += labelled ? ',' + (attack ? hostile : "Benign") + '\n' : "\n";
        }
        return text;
    }

    RunInfo evaluated(const QString& name, const QByteArray& content) const
    {
        Task task;
        EvaluateRequest request{Dataset::read({{m_scratch.write(name + ".csv", content)}}, task),
                                {},
                                quickSettings({"gmm@raw", "iforest"})};
        return runEvaluation(request, {m_scratch.path(name)}, task).info;
    }

    QByteArray written(const QString& name, const RunInfo& run, const QString& output) const
    {
        Task task;
        writeReport({m_scratch.path(name), run.id, 0, m_scratch.path(output)}, task);
        return contentOf(m_scratch.path(output));
    }

    static QString shownText(const QByteArray& html)
    {
        QTextDocument document;
        document.setHtml(QString::fromUtf8(html));
        return document.toPlainText();
    }

private slots:
    void labelledDataGetsEverySection()
    {
        const QByteArray content = log("Flood", true);
        const RunInfo run = evaluated("labelled", content);
        Workspace workspace(m_scratch.path("labelled"));
        storeVerdicts(workspace, run.testedOn,
                      std::vector<JudgedRows>{{{Verdict::Attack, "Ticket 4711"}, {300, 301}}});

        const QString text = shownText(written("labelled", run, "labelled.html"));
        for (const char* part : {"Of 340 flows", "40 of 40", "Top incidents", "Flood → 10.0.0.9 on udp/443",
                                 "From 2023-11-14 22:13 to 2023-11-14 23:10 UTC", "Confusion matrices",
                                 "Recall by attack class", "Comparison with baselines", "iforest",
                                 "Components: 3", "2 “Attack”", "Ticket 4711", "; usually "})
            VERIFY_CONTAINS(text, part);
        VERIFY_CONTAINS(text, QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex());
    }

    void withoutLabelsNothingIsSaidOfRecall()
    {
        const QString text =
            shownText(written("plain", evaluated("plain", log("10.6.6.6", false)), "plain.html"));
        VERIFY_CONTAINS(text, "has no labels");
        for (const char* part : {"Recall", "Confusion", "n/a", "Verdicts"})
            QVERIFY2(!text.contains(part), part);
    }

    void aStrayTimeDoesNotStretchTheTimeline()
    {
        // The others are 10 s apart, from 22:13:20 to 23:09:50.
        const RunInfo run = evaluated("stray", log("Scan", true).replace("1700000100,", "4100000100,"));
        const QByteArray html = written("stray", run, "stray.html");
        VERIFY_CONTAINS(shownText(html), "From 2023-11-14 22:13 to 2023-11-14 23:10 UTC.");
        VERIFY_CONTAINS(html, "Rows per 30 s");
    }

    void anAllowRuleIsListedWithWhatItHides()
    {
        const RunInfo run = evaluated("allowed", log("10.6.6.6", true));
        Workspace workspace(m_scratch.path("allowed"));
        keepFilter(workspace, FilterUse::AllowRule, {"src == 10.6.6.6", "Our scanner"});
        const QString text = shownText(written("allowed", run, "allowed.html"));
        VERIFY_CONTAINS(text, "keep 40 of the alerts out");
        VERIFY_CONTAINS(text, "Our scanner");
        QVERIFY(!text.contains("10.6.6.6 →"));
    }

    void anAllowRuleHidesNoFlowThatIsMarkedAsAnAttack()
    {
        const RunInfo run = evaluated("spared", log("10.6.6.6", true));
        Workspace workspace(m_scratch.path("spared"));
        keepFilter(workspace, FilterUse::AllowRule, {"src == 10.6.6.6"});
        storeVerdicts(workspace, run.testedOn, std::vector<JudgedRows>{{{Verdict::Attack}, {300, 301}}});
        VERIFY_CONTAINS(shownText(written("spared", run, "spared.html")), "keep 38 of the alerts out");
    }

    void theSummaryDoesNotLeadWithADismissedIncident()
    {
        const RunInfo run = evaluated("dismissed", log("10.6.6.6", true));
        const auto textAfterDismissing = [&](Row first) {
            Rows rows(340 - first);
            std::iota(rows.begin(), rows.end(), first);
            Workspace workspace(m_scratch.path("dismissed"));
            storeVerdicts(workspace, run.testedOn, std::vector<JudgedRows>{{{Verdict::Benign}, rows}});
            return shownText(written("dismissed", run, "dismissed.html"));
        };
        VERIFY_CONTAINS(textAfterDismissing(301), "stands out most is “10.6.6.6 →");
        const QString text = textAfterDismissing(300);
        VERIFY_CONTAINS(text, "Incidents dismissed as benign: 1 of 2. Of the others, “10.0.0.1 →");
        QVERIFY(!textAfterDismissing(0).contains("stands out most"));
    }

    void aSavedModelsTrainingDataIsNamed()
    {
        Task task;
        const Dataset monday = Dataset::read({{m_scratch.write("monday.csv", log("Flood", true))}}, task);
        Dataset tuesday = Dataset::read({{m_scratch.write("tuesday.csv", log("Scan", true))}}, task);
        const Run run = scoreDataset(trainedModel(*monday.table, quickSettings({"iforest"})), "model",
                                     tuesday, {m_scratch.path("saved")}, task);
        VERIFY_CONTAINS(shownText(written("saved", run.info, "saved.html")),
                        "trained on 300 rows from monday.csv");
    }

    void textCanBeCopiedFromThePdf()
    {
        if (QStandardPaths::findExecutable("pdftotext").isEmpty())
            QSKIP("pdftotext is not installed");
        written("copied", evaluated("copied", log("2001:db8::66", true)), "copied.pdf");
        QProcess reader;
        reader.start("pdftotext", {m_scratch.path("copied.pdf"), "-"});
        QVERIFY(reader.waitForFinished());
        const QString text = QString::fromUtf8(reader.readAllStandardOutput());
        for (const char* part : {"2023-11-14 22:13", "2001:db8::66 → 10.0.0.9", "SHA-256", "flagged"})
            VERIFY_CONTAINS(text, part);
    }

    void hostileCellsStayText()
    {
        const QByteArray hostile = "<img src=x>'; DROP TABLE runs;=cmd()%1&amp;";
        const RunInfo run = evaluated("hostile", log(hostile, true));
        Workspace workspace(m_scratch.path("hostile"));
        storeVerdicts(workspace, run.testedOn,
                      std::vector<JudgedRows>{{{Verdict::Unsure, "<script>x</script>"}, {300}}});

        const QByteArray html = written("hostile", run, "hostile.html");
        for (const char* markup : {"<img", "<script", "href", "url("})
            QVERIFY2(!html.contains(markup), markup);
        VERIFY_CONTAINS(shownText(html), hostile + " → 10.0.0.9");
        VERIFY_CONTAINS(shownText(html), "<script>x</script>");
        const QByteArray pdf = written("hostile", run, "hostile.PDF");
        QVERIFY(pdf.startsWith("%PDF") && pdf.trimmed().endsWith("%%EOF")
                && !pdf.contains("/Subtype /Image"));
    }

    void noCellTurnsTheTextAroundItBackwards()
    {
        const QString rightToLeftOverride(QChar(0x202E));
        const RunInfo run = evaluated("turned", log(("a" + rightToLeftOverride + "b").toUtf8(), true));
        const QString text = shownText(written("turned", run, "turned.html"));
        VERIFY_CONTAINS(text, "labelled a\uFFFDb");
        QVERIFY(!text.contains(rightToLeftOverride));
    }

    void aFileThatChangedAfterItWasReadGetsNoChecksum()
    {
        Task task;
        Dataset dataset = Dataset::read({{m_scratch.write("changed.csv", log("Flood", true))}}, task);
        dataset.readAt = dataset.readAt.addSecs(-60);
        OptionalWorkspace workspace({m_scratch.path("changed")}, task);
        dataset.keepIn(workspace, task.part(1));
        QVERIFY(listDatasets(*workspace).front().summary.checksums.empty());
    }

    void noInputIsOverwrittenAndCancellingLeavesNothing()
    {
        const RunInfo run = evaluated("safe", log("Flood", true));
        VERIFY_CONTAINS(errorOf([&] { written("safe", run, "safe.csv"); }), "is an input");
        VERIFY_CONTAINS(errorOf([&] { written("safe", run, "safe"); }), "is an input");

        std::stop_source stop;
        Task task(stop.get_token(),
                  [&](const Progress& progress) { progress.done > 0.5 && stop.request_stop(); });
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, writeReport({m_scratch.path("safe"), run.id, 0, m_scratch.path("half.pdf")}, task));
        QVERIFY(!QFile::exists(m_scratch.path("half.pdf")));
    }
};

FLOWSIEVE_TEST(ReportTest);
#include "report_test.moc"
