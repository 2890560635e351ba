// SIGKILL at random moments. FLOWSIEVE_KILLS says at how many.
#include "core/base/timings.h"
#include "core/model/model_file.h"
#include "core/workspace/decisions.h"
#include "core/workspace/soundness.h"
#include "tests/reliability/site.h"

#include <QDir>

#include <thread>

using namespace flowsieve;
using namespace flowsieve::test;

namespace {

constexpr std::size_t flowsPerFile = 2000;

enum Work { Importing, Evaluating, Training, Scoring, Judging, WorkCount };

/// One workspace, and all that it has been seen to hold.
class Victim
{
public:
    struct Tally
    {
        int killed = 0;
        int whileWriting = 0;
        int finished = 0;
    };
    std::array<Tally, WorkCount> tallies;

    /// The next process has to make the workspace.
    void startAfresh()
    {
        Workspace::removeFile(m_path);
        m_scores.clear();
        m_datasets = 0;
    }

    /// Without a moment, the work may finish. Otherwise it is killed after that share of its usual time:
    /// of the whole, or of the part in which it writes, which is too short to be hit often by chance.
    void suffer(Work work, std::optional<double> moment, bool whileWriting)
    {
        const QString name = QStringLiteral("file%1").arg(++m_round);
        m_site.copyOfDay(name);
        QProcess process;
        process.setWorkingDirectory(m_site.path("."));
        process.start(work == Judging ? FLOWSIEVE_VERDICT_WRITER : FLOWSIEVE_CLI,
                      QProcess::splitCommand(argumentsFor(work, name)));
        const Stopwatch whole;
        if (whileWriting || !moment) {
            while (!isWriting() && !process.waitForFinished(1)) {
            }
        }
        const Stopwatch writing;
        if (moment) {
            std::this_thread::sleep_for(
                std::chrono::duration<double>(*moment * m_seconds[work][whileWriting]));
            process.kill();
        }
        process.waitForFinished(-1);
        const bool finished = process.exitStatus() == QProcess::NormalExit;
        QVERIFY2(!finished || process.exitCode() == 0, process.readAllStandardError());
        if (!moment)
            m_seconds[work] = {whole.seconds(), writing.seconds()};
        else if (finished && *moment < 1) // it was timed on a busier machine
            m_seconds[work][whileWriting] *= 0.7;
        ++(finished ? tallies[work].finished : tallies[work].killed);
        tallies[work].whileWriting += !finished && isWriting() ? 1 : 0;

        checkWorkspace(work, finished);
        if (work == Judging)
            checkVerdicts(name, process.readAllStandardOutput().count('\n'));
        checkOutput(work, m_site.path(name + ".out"), finished);
        QFile::remove(m_site.path(name));
    }

    int kills() const
    {
        return std::transform_reduce(tallies.begin(), tallies.end(), 0, std::plus(),
                                     std::mem_fn(&Tally::killed));
    }

    bool hasData() const { return m_datasets > 0; }

private:
    static QString argumentsFor(Work work, const QString& name)
    {
        const QStringList all{"inspect %1 --workspace w",
                              "evaluate %1 --workspace w --detector gmm --folds 2 --layers 8-4 --epochs 2",
                              quickly("train %1 --workspace w -o %1.out"),
                              "score day.model %1 --workspace w --all -o %1.out", "w %1"};
        return all[work].arg(name);
    }

    bool isWriting() const
    {
        return QFileInfo(m_path + "-wal").size() > 0 || QFile::exists(m_path + "-journal");
    }

    void checkWorkspace(Work work, bool finished)
    {
        requireSoundWorkspace(m_path);
        if (!QFile::exists(m_path)) {
            QVERIFY(!finished && !hasData());
            return;
        }
        const StoredScores scores = checkedScoresIn(m_path);
        for (const auto& [run, kept] : m_scores)
            QVERIFY(scores.contains(run) && scores.at(run) == kept);
        for (const auto& [run, kept] : scores)
            QCOMPARE(kept.size(), flowsPerFile);
        if (finished)
            QCOMPARE(scores.size(), m_scores.size() + (work == Evaluating || work == Scoring ? 1 : 0));
        m_scores = scores;

        Workspace workspace(m_path);
        const std::size_t datasets = listDatasets(workspace).size();
        QVERIFY(datasets >= m_datasets + (finished && work != Judging ? 1 : 0));
        m_datasets = datasets;
        workspace.clearAbandoned();
        QCOMPARE(workspace.integer("SELECT (SELECT count(*) FROM datasets) + (SELECT count(*) FROM runs)"),
                 qint64(datasets + scores.size()));
    }

    /// The pair that was being stored may be there too, but not half of it.
    void checkVerdicts(const QString& note, qsizetype acknowledgedPairs) const
    {
        Workspace workspace(m_path);
        Rows judged;
        for (const JudgedRows& group : listVerdicts(workspace, listDatasets(workspace).at(0).id)) {
            if (group.judgement == Judgement{Verdict::Attack, note})
                judged = group.rows;
        }
        QVERIFY(judged == indices(2 * acknowledgedPairs) || judged == indices(2 * acknowledgedPairs + 2));
    }

    static void checkOutput(Work work, const QString& path, bool finished)
    {
        if (work == Training && (finished || QFile::exists(path)))
            QCOMPARE(errorOf([&] { readModel(path); }), "");
        if (work == Scoring && (finished || QFile::exists(path)))
            QCOMPARE(contentOf(path).count('\n'), qsizetype(flowsPerFile + 1));
        QFile::remove(path);
    }

    Site m_site{flowsPerFile};
    QString m_path = m_site.path("w");
    std::array<std::array<double, 2>, WorkCount> m_seconds{};
    StoredScores m_scores = checkedScoresIn(m_path);
    std::size_t m_datasets = 1;
    int m_round = 0;
};

} // namespace

class KillTest : public QObject
{
    Q_OBJECT

private slots:
    void theWorkspaceKeepsAllThatWasFinished()
    {
        const int wanted = qEnvironmentVariable("FLOWSIEVE_KILLS", "10").toInt();
        Victim victim;
        for (int work = 0; work < WorkCount; ++work)
            victim.suffer(Work(work), std::nullopt, false);
        Random random(wanted);
        for (int round = 1; victim.kills() < wanted && !QTest::currentTestFailed(); ++round) {
            QVERIFY(round < 20 * wanted);
            if (round % 30 == 0)
                victim.startAfresh();
            victim.suffer(victim.hasData() ? Work(round % WorkCount) : Importing,
                          std::uniform_real_distribution(0.0, 1.2)(random), random() % 3 != 0);
        }
        const QStringList names{"inspect", "evaluate", "train", "score", "verdicts"};
        for (int work = 0; const Victim::Tally& tally : victim.tallies) {
            qInfo("%s: %d killed, %d of them while writing; %d finished", qPrintable(names[work++]),
                  tally.killed, tally.whileWriting, tally.finished);
        }
    }

    void aWorkspaceThatWasOnlyBegunIsFinishedByTheNextProgram()
    {
        const Scratch scratch;
        scratch.write("log.csv", "size,hops\n5,7\n9,2\n");
        Database(scratch.path("w"), Database::CreateIfMissing).run("PRAGMA auto_vacuum = INCREMENTAL");
        QVERIFY(QFileInfo(scratch.path("w")).size() > 0);
        QCOMPARE(runCli(scratch.path("."), "inspect log.csv --workspace w").status, 0);
    }
};

FLOWSIEVE_TEST(KillTest);
#include "kill_test.moc"
