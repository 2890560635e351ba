// The default detector on the simulated office, through the command line.
#include "tests/cli/program.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QJsonArray>

#include <utility>

using namespace flowsieve::test;

class AutoCliTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

    Outcome run(const QString& arguments) const { return runCli(m_scratch.path("."), arguments); }

    /// Of the attacks, hidden.csv keeps only one class, for a short while and labelled benign.
    void hideBurstOf(const QByteArray& attack) const
    {
        const QByteArrayList lines = contentOf(m_scratch.path("monday.csv")).trimmed().split('\n');
        const QByteArray ending = ",1," + attack;
        QByteArrayList kept{lines.front()};
        qsizetype start = 0;
        qsizetype previous = 0;
        for (qsizetype line = 1; line < lines.size(); ++line) {
            const bool isOfClass = lines[line].endsWith(ending);
            const bool followsAPause = isOfClass && line > std::exchange(previous, line) + lines.size() / 40;
            if (start == 0 && followsAPause && line > lines.size() / 3)
                start = line;
            if (lines[line].endsWith(",Benign"))
                kept.append(lines[line]);
            else if (isOfClass && start > 0 && line < start + lines.size() / 20)
                kept.append(lines[line].chopped(ending.size()) + ",0,Benign");
        }
        m_scratch.write("hidden.csv", kept.join('\n'));
    }

private slots:
    void initTestCase()
    {
        QCOMPARE(run("sample office -o monday.csv --flows 8000").status, 0);
        QCOMPARE(run("sample office -o tuesday.csv --flows 4000 --seed 1").status, 0);
    }

    void listsAHiddenBurstAndFlagsItsRepeat_data()
    {
        QTest::addColumn<QByteArray>("attack");
        for (const char* attack : {"Port scan", "SYN flood", "SSH brute force", "DNS tunnel"})
            QTest::newRow(attack) << QByteArray(attack);
    }

    void listsAHiddenBurstAndFlagsItsRepeat()
    {
        QFETCH(QByteArray, attack);
        hideBurstOf(attack);
        const QJsonDocument json = run("evaluate hidden.csv --test tuesday.csv --epochs 10 --json").json();
        // The first flows of an attack have no context yet.
        VERIFY_NEAR(json["detectors"]["auto"]["class_recall"][QString(attack)].toDouble(), 1, 0.2);

        const auto isTheAttack = [&](const QJsonValue& suspect) {
            const QString filter = suspect["filter"].toString().replace(u'"', QString(3, u'"'));
            const QString rule = "\"Listed: " + filter + " and class == '" + attack + "'\"";
            return suspect["burst"].toBool()
                   && run("inspect monday.csv --json --attack-if " + rule).json()["classes"]["Listed"].toInt()
                          >= 8;
        };
        const QJsonArray suspects = json["suspects"].toArray();
        QVERIFY(suspects.size() <= 5);
        QVERIFY(std::any_of(suspects.begin(), suspects.end(), isTheAttack));
    }

    /// Video calls to an outside host are few among the rows that judge them, but go on all day.
    void aRareServiceIsNoBurst()
    {
        QCOMPARE(run("sample office -o quiet.csv --days 1 --flows 60000 --no-attacks").status, 0);
        const QJsonArray suspects =
            run("train quiet.csv -o quiet.model --detectors auto:pairs --json").json()["suspects"].toArray();
        QVERIFY(!suspects.isEmpty());
        for (const QJsonValue suspect : suspects)
            QVERIFY(!suspect["filter"].toString().contains("203.0.113."));
    }

    void scoresAStreamAsItScoresATable()
    {
        QCOMPARE(run("train monday.csv -o model --epochs 10").status, 0);
        const Outcome streamed = run("score model tuesday.csv --all");
        QVERIFY(streamed.lines().front().endsWith(",Attack,score,flagged,rarity,file,line"));
        QVERIFY(streamed.output
                == run("evaluate monday.csv --test tuesday.csv --epochs 10 --all -o -").output);
        VERIFY_CONTAINS(streamed.messages, "The budget is 1.0");
        QVERIFY(!streamed.messages.contains("unlike"));

        const Outcome timeless =
            run("score model tuesday.csv --role FIRST_SEEN=ignored --role LAST_SEEN=ignored");
        QCOMPARE(timeless.status, 0);
        VERIFY_CONTAINS(timeless.messages, "Usual values stand in");
    }

    void excludesTheRowsOfEveryFilter()
    {
        const auto rowsLearnt = [&](const QString& options) {
            return run("train tuesday.csv -o some.model --detectors pairs --json " + options)
                .json()["training_rows"]
                .toInt();
        };
        const int learnt = rowsLearnt(R"(--exclude-if "line < 900 or line > 3000")");
        QVERIFY(learnt > 1000 && learnt < 2200);
        QCOMPARE(rowsLearnt(R"(--exclude-if "line < 900" --exclude-if "line > 3000")"), learnt);
    }

    void sweepsTheBudget()
    {
        const QJsonDocument json =
            run("evaluate monday.csv --epochs 3 --sweep false-alarms=0.02,0.1 --json").json();
        VERIFY_NEAR(json["sweep"][0]["detectors"]["auto"]["fpr"]["mean"].toDouble(), 0.02, 0.01);
        VERIFY_NEAR(json["sweep"][1]["detectors"]["auto"]["fpr"]["mean"].toDouble(), 0.1, 0.04);
    }
};

FLOWSIEVE_TEST(AutoCliTest);
#include "auto_cli_test.moc"
