// A full disk, a read-only folder, a vanishing input, too little memory, and other programs at work.
#include "core/ingest/log_reader.h"
#include "tests/reliability/site.h"

#include <unistd.h>

using namespace flowsieve;
using namespace flowsieve::test;

namespace {

/// Root can write anywhere until it gives that up.
QStringList asOrdinaryUser()
{
    return geteuid() == 0 ? QStringList{"setpriv", "--bounding-set=-dac_override"} : QStringList();
}

QByteArray longLog(int thousands)
{
    QByteArray rows;
    for (int row = 0; row < 1000; ++row)
        rows += QByteArray::number(row * 7919 % 1000) + ".37,3.1e11\n";
    return "size,rate\n" + rows.repeated(thousands);
}

} // namespace

class HardshipTest : public QObject
{
    Q_OBJECT

private slots:
    void aFullDiskIsNamedAndTakesNothingAway()
    {
        const Site site;
        const QStringList ownMounts{"unshare", "--map-root-user", "--mount"};
        if (site.runScript("mkdir disk && mount -t tmpfs none disk", ownMounts).status != 0)
            QSKIP("This system lets no user mount a small disk");
        const StoredScores before = checkedScoresIn(site.path("w"));
        site.copyOfDay("next.csv");
        const auto onDiskWith = [&](qint64 freeKib, const QString& arguments) {
            return site.runScript(
                QStringLiteral("mount -t tmpfs -o size=%1k none disk; cp w disk; echo old >disk/out;"
                               "\"$0\" %2; status=$?; rm -rf after; cp -r disk after; exit $status")
                    .arg(QString::number(QFileInfo(site.path("w")).size() / 1024 + 4 + freeKib), arguments),
                ownMounts);
        };

        int refusals = 0;
        for (qint64 freeKib = 0;; freeKib += 24 + freeKib / 4) {
            const Outcome outcome =
                onDiskWith(freeKib, quickly("evaluate next.csv --folds 2 --workspace disk/w"));
            StoredScores after = checkedScoresIn(site.path("after/w"));
            if (outcome.status == 0) {
                QCOMPARE(after.size(), 2U);
                break;
            }
            QCOMPARE(outcome.status, 1);
            VERIFY_CONTAINS(outcome.messages, "disk/w: The disk is full");
            QVERIFY(after == before);
            ++refusals;
        }
        QVERIFY(refusals > 3);

        for (const QString& arguments :
             {quickly("train day.csv"), QString("score day.model day.csv --all")}) {
            VERIFY_CONTAINS(onDiskWith(4, arguments + " -o disk/out").messages, "No space left");
            QCOMPARE(contentOf(site.path("after/out")), "old\n");
        }
    }

    void aReadOnlyPlaceIsNamedAndStaysAsItIs()
    {
        const Site site;
        const QByteArray before = contentOf(site.path("w"));
        site.copyOfDay("next.csv");
        QCOMPARE(site.runScript("mkdir shut; cp w shut; cp w locked; chmod a-w shut locked").status, 0);
        const auto reopen = qScopeGuard([&] { site.runScript("chmod u+w shut"); });
        for (const auto& [arguments, reason] :
             {std::pair("inspect next.csv --workspace shut/w", "read-only"),
              std::pair("inspect next.csv --workspace locked", "read-only"),
              std::pair("inspect next.csv --workspace shut/new", "read-only"),
              std::pair("score day.model day.csv -o shut/out", "shut/out: Cannot write here")}) {
            const Outcome outcome = site.runScript(QStringLiteral("\"$0\" ") + arguments, asOrdinaryUser());
            QCOMPARE(outcome.status, 1);
            VERIFY_CONTAINS(outcome.messages, reason);
        }
        QVERIFY(contentOf(site.path("shut/w")) == before && contentOf(site.path("locked")) == before);
    }

    void anInputThatGoesAwayIsReadWholeOrNamed()
    {
        const Scratch scratch;
        const auto readWhile = [&](const std::function<void()>& mishap) {
            const Source source{{scratch.write("a.csv", longLog(1000)), scratch.write("b.csv", longLog(1))}};
            Task task({}, [&](const Progress& progress) {
                if (progress.done > 0)
                    mishap();
            });
            return errorOf([&] { QCOMPARE(readChunks(source, task, [](Table&&) {}).rows, 1'001'000); });
        };
        QCOMPARE(readWhile([&] { QFile::remove(scratch.path("a.csv")); }), "");
        VERIFY_CONTAINS(readWhile([&] { QFile::remove(scratch.path("b.csv")); }),
                        "b.csv: There is no such file");
        VERIFY_CONTAINS(readWhile([&] { QFile::resize(scratch.path("a.csv"), 0); }),
                        "a.csv: The file was cut short");
    }

    void tooLittleMemoryIsNamedAndTakesNothingAway()
    {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("AddressSanitizer cannot start under a memory limit");
#endif
        const Site site;
        const StoredScores before = checkedScoresIn(site.path("w"));
        site.write("long.csv", longLog(1000));
        for (const int mebibytes : {12, 20, 28, 36, 44}) {
            const Outcome outcome = site.runScript(
                quickly(QStringLiteral("ulimit -d %1; exec \"$0\" evaluate long.csv --workspace w")
                            .arg(1024 * mebibytes)));
            QVERIFY2(outcome.status == 1, qPrintable(outcome.messages));
            VERIFY_CONTAINS(outcome.messages, "not enough memory");
            QVERIFY(checkedScoresIn(site.path("w")) == before);
        }
    }

    void programsThatMakeOneWorkspaceAtOnceAllGetTheirRunIn()
    {
        const Site site;
        for (const QString workspace : {"x", "y", "z"}) {
            const Outcome outcome = site.runScript(
                QStringLiteral(
                    "for each in 1 2 3 4; do \"$0\" score day.model day.csv --workspace %1 & done; wait")
                    .arg(workspace));
            QVERIFY2(checkedScoresIn(site.path(workspace)).size() == 4, qPrintable(outcome.messages));
        }
    }
};

FLOWSIEVE_TEST(HardshipTest);
#include "hardship_test.moc"
