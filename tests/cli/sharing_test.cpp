#include "core/workspace/datasets.h"
#include "tests/cli/program.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace flowsieve;
using namespace flowsieve::test;

class SharingTest : public QObject
{
    Q_OBJECT

private slots:
    void anOpenWorkspaceSurvivesBeingLookedAtAndThenUsedByAnotherProgram()
    {
        const Scratch scratch;
        scratch.write("log.csv", "size,hops\n5,7\n9,2\n");
        {
            Workspace workspace(scratch.path("w"), Workspace::CreateIfMissing);
            QVERIFY(listDatasets(workspace).empty());
            Workspace(scratch.path("w")).setState("first", {{"kept", true}});
            for (const char* name : {"w", "w-shm", "w-wal"}) // as a file dialog does
                QVERIFY(!contentOf(scratch.path(name)).isEmpty());

            QCOMPARE(runCli(scratch.path("."), "inspect log.csv --workspace w").status, 0);
            QVERIFY(QFile::exists(scratch.path("w-wal")));
            QCOMPARE(listDatasets(workspace).size(), 1U);
            workspace.setState("second", {{"kept", true}});
        }
        QVERIFY(!QFile::exists(scratch.path("w-wal")));
        Workspace reopened(scratch.path("w"));
        QCOMPARE(reopened.integer("SELECT count(*) FROM state"), 2);
        QCOMPARE(reopened.integer("SELECT integrity_check = 'ok' FROM pragma_integrity_check"), 1);
    }
};

FLOWSIEVE_TEST(SharingTest);
#include "sharing_test.moc"
