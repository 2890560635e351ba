#include "tests/cli/program.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace flowsieve::test;

class CliTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;
    QByteArrayList m_lines; ///< Of day.csv.

    Outcome run(const QString& arguments, const QByteArray& input = {}) const
    {
        return runCli(m_scratch.path("."), arguments, input);
    }

    /// day.csv without its first and last few columns.
    void writeColumns(const QString& name, int dropFirst, int dropLast) const
    {
        QByteArray content;
        for (const QByteArray& line : m_lines)
            content +=
                line.split(',').mid(dropFirst, line.count(',') + 1 - dropFirst - dropLast).join(',') + '\n';
        m_scratch.write(name, content);
    }

private slots:
    void initTestCase()
    {
        QCOMPARE(run("sample office -o day.csv --flows 1200").status, 0);
        m_lines = contentOf(m_scratch.path("day.csv")).trimmed().split('\n');
        QCOMPARE(run("train day.csv -o model --epochs 5 --workspace kept").status, 0);

        writeColumns("unlabelled.csv", 0, 2);
        writeColumns("narrow.csv", 8, 0);
        m_scratch.write("empty.csv", "");
        m_scratch.write("binary.csv",
                        QByteArray("\x7f\x45\x4c\x46\x02\x01\x01\0\0\0\0\0\xff\x80", 14).repeated(300));
        m_scratch.write("three.csv", m_lines.first(4).join('\n'));
        QByteArrayList attacks = m_lines;
        attacks.removeIf([](const QByteArray& line) { return line.endsWith("Benign"); });
        m_scratch.write("attacks.csv", attacks.join('\n'));
    }

    void inspectCountsRowsAndReportsARaggedOne()
    {
        QByteArrayList lines = m_lines;
        lines[10].truncate(30);
        const Outcome outcome = run("inspect - --json", lines.join('\n'));
        QCOMPARE(outcome.json()["rows"], 1199);
        QCOMPARE(outcome.json()["skipped_rows"], 1);
        QCOMPARE(outcome.json()["columns"][6]["role"], "number");
        VERIFY_CONTAINS(outcome.messages, "11");
    }

    void scoreGivesReasonsInTheFormatThatIsAskedFor()
    {
        const QByteArrayList csv = run("score model - --reasons", m_lines.join('\n')).lines();
        QVERIFY(csv[0].endsWith(",line,reasons"));
        VERIFY_CONTAINS(csv.join(), "; usually ");

        const QByteArrayList json = run("score model day.csv --reasons --format jsonl").lines();
        QCOMPARE(json.size(), csv.size() - 1);
        QVERIFY(
            csv[1].contains(QJsonDocument::fromJson(json[0])["event"]["reason"].toString("none").toUtf8()));

        QCOMPARE(run("score model day.csv -o alerts.jsonl").status, 0);
        QVERIFY(contentOf(m_scratch.path("alerts.jsonl")).startsWith("{\"@timestamp\""));
        QCOMPARE(run("score model day.csv --format xml").status, 2);
    }

    void reportWritesTheChosenRunWithoutADisplay()
    {
        VERIFY_CONTAINS(run("report kept -o none.html").messages, "no run");
        QCOMPARE(run("score model day.csv -o flagged.csv --workspace reported").status, 0);
        QCOMPARE(run("report reported -o day.pdf").status, 0);
        QVERIFY(contentOf(m_scratch.path("day.pdf")).startsWith("%PDF"));
        VERIFY_CONTAINS(run("report reported -o - --run model").output, "Of 1,200 flows");
        VERIFY_CONTAINS(run("report reported -o - --run other").messages, "It has: model.");
        QCOMPARE(run("report reported -o day.docx").status, 2);
        QCOMPARE(run("score model day.csv -o flagged.csv --workspace reported --name Monday").status, 0);
        VERIFY_CONTAINS(run("report reported -o - --run other").messages, "It has: model, Monday.");

        // A nightly job gives every run the same name.
        QCOMPARE(run("sample office --flows 300 -o night.csv").status, 0);
        QCOMPARE(run("score model night.csv -o flagged.csv --workspace reported").status, 0);
        VERIFY_CONTAINS(run("report reported -o - --run model").output, "Of 300 flows");
    }

    void evaluateGivesTheKeysThatScriptsRelyOn()
    {
        const QJsonDocument json =
            run("evaluate day.csv --preset paper --epochs 5 --folds 3 --detectors ocsvm-gmm,ae --json")
                .json();
        QCOMPARE(json["detectors"].toObject().keys(), (QStringList{"ae", "ocsvm-gmm"}));
        for (const char* measure : {"accuracy", "precision", "recall", "f1", "fpr", "auroc"}) {
            const QJsonValue estimate = json["detectors"]["ae"][measure];
            QVERIFY2(estimate["mean"].toDouble() > 0 && estimate["mean"].toDouble() <= 1
                         && estimate["std"].isDouble(),
                     measure);
        }
        QVERIFY(json["detectors"]["ae"]["class_recall"].toObject().size() >= 4);
        QCOMPARE(json["detectors"]["ae"]["confusion"]["rows"], 1200);
        QVERIFY(json["seconds"]["read"].isDouble() && json["seconds"]["ae.fit"].toDouble() > 0);
    }

    void withoutLabelsThereIsNoTalkOfFalseAlarms()
    {
        const Outcome outcome = run("evaluate unlabelled.csv --epochs 3 --detectors gmm -o strange.csv");
        VERIFY_CONTAINS(outcome.output, "Unlabelled flagged");
        QVERIFY(!outcome.output.contains("alse alarms") && !outcome.output.contains("Recall"));
        QVERIFY(contentOf(m_scratch.path("strange.csv")).count('\n') > 60);
    }

    void scoreWritesTheInputsColumnsThenScoreAndFlag()
    {
        const QByteArrayList all =
            run("score model - -o - --all", contentOf(m_scratch.path("day.csv"))).lines();
        QCOMPARE(all.size(), m_lines.size());
        QCOMPARE(all[0], m_lines[0] + ",score,flagged,rarity,file,line");
        QCOMPARE(all[5].split(',').first(5), m_lines[5].split(',').first(5));
        qsizetype flagged = 0;
        for (const QByteArray& line : all.mid(1)) {
            const QByteArrayList cells = line.split(',');
            QCOMPARE(cells[51], cells[50].toDouble() > 0 ? "1" : "0");
            flagged += cells[51].toInt();
        }
        QVERIFY(flagged > 0);
        QCOMPARE(run("score model unlabelled.csv -o flagged.csv --json").json()["flagged"].toInteger(),
                 flagged);
        QCOMPARE(contentOf(m_scratch.path("flagged.csv")).count('\n'), flagged + 1);
    }

    void aWorkspaceSparesTrainingAgain()
    {
        const QString command =
            "evaluate day.csv --epochs 3 --folds 2 --detectors ocsvm-gmm --json --workspace reused";
        QVERIFY(run(command).json()["seconds"].toObject().contains("ae.fit"));
        QCOMPARE(run(command + " --nu 0.1").json()["seconds"].toObject().keys(),
                 (QStringList{"ocsvm.fit", "ocsvm.score", "read"}));
    }

    void badInputNamesTheCauseAndChangesNothing_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        QTest::newRow("missing") << "evaluate nowhere.csv" << "nowhere.csv";
        QTest::newRow("empty") << "evaluate empty.csv" << "empty.csv: ";
        QTest::newRow("binary") << "inspect binary.csv" << "binary.csv";
        QTest::newRow("no benign rows") << "evaluate attacks.csv" << "attacks.csv: There are no benign rows";
        QTest::newRow("fewer rows than folds")
            << "evaluate three.csv" << "three.csv: There are fewer rows (3) than folds (5)";
        QTest::newRow("word for a number in an attack rule")
            << "inspect day.csv --attack-if \"PROTOCOL == tpc\"" << "For PROTOCOL, expected a number";
        QTest::newRow("other columns") << "score model narrow.csv -o out" << "IN_BYTES";
        QTest::newRow("test file with other columns") << "evaluate day.csv --test narrow.csv" << "narrow.csv";
        QTest::newRow("not a model") << "score day.csv day.csv -o out"
                                     << "day.csv: This is not a FlowSieve model";
        QTest::newRow("over an input")
            << "score model day.csv -o day.csv" << "day.csv: This file is an input";
    }

    void badInputNamesTheCauseAndChangesNothing()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, message);
        const QByteArray before = contentOf(m_scratch.path("kept"));
        for (const char* workspace : {" --workspace kept", " --workspace new"}) {
            const Outcome outcome = run(arguments + workspace);
            VERIFY_CONTAINS(outcome.messages, message);
            QCOMPARE(outcome.status, 1);
            QCOMPARE(outcome.output, "");
        }
        QVERIFY(contentOf(m_scratch.path("kept")) == before);
        QVERIFY(!QFile::exists(m_scratch.path("new")) && !QFile::exists(m_scratch.path("out")));
    }

    void aSettingThatCannotBeIsWrongUsage()
    {
        for (const auto& [setting, message] :
             {std::pair("--nu 1.5", "(--nu) must be a number above 0 and at most 1, not 1.5"),
              std::pair("--sweep nu=0.1,7", "not 7"), std::pair("--layers 0", "Layers (--layers) must be"),
              std::pair("--detectors gmm,svm", "no detector \"svm\"")}) {
            const Outcome outcome = run(QString("evaluate day.csv ") + setting);
            VERIFY_CONTAINS(outcome.messages, message);
            QCOMPARE(outcome.status, 2);
        }
    }

    void wrongUsageExitsWithTwo()
    {
        for (const char* arguments :
             {"", "dance", "evaluate", "train day.csv", "inspect day.csv --loud", "sample moon -o x"})
            QCOMPARE(run(arguments).status, 2);
        QCOMPARE(run("evaluate --help").status, 0);
    }
};

FLOWSIEVE_TEST(CliTest);
#include "cli_test.moc"
