#include "core/workspace/datasets.h"
#include "core/workspace/decisions.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

using namespace flowsieve;
using namespace flowsieve::test;

class DecisionsTest : public QObject
{
    Q_OBJECT

    const std::vector<JudgedRows> m_judged{{{Verdict::Attack, "'; DROP TABLE verdicts; --"}, {3, 4}},
                                           {{Verdict::Benign}, {0}}};

    static DatasetId add(Workspace& workspace, const Table& table)
    {
        Task task;
        return addDataset(workspace, "toy", table, {}, task).id;
    }

private slots:
    void verdictsFollowAFileThatIsImportedAgainUnderAnotherName()
    {
        const Scratch scratch;
        Workspace workspace(scratch.path("w"), Workspace::CreateIfMissing);
        const DatasetId first = add(workspace, toyTraffic(10, 0));
        storeVerdicts(workspace, first, m_judged);
        QCOMPARE(workspace.integer("PRAGMA synchronous"), 2);
        workspace.remove(first);

        Table again = withoutLabels(toyTraffic(12, 0)); // the log has grown since
        again.files = {};
        while (again.files.size() < again.rowCount())
            again.files.push("renamed.csv");
        Column& bytes = again.columns.front();
        for (std::size_t row = 0; row < again.rowCount(); ++row)
            bytes.text.push(bytes.cell(row).toStdString());
        bytes.field.role = Role::Ignored;
        bytes.numbers = {};

        Workspace reopened(scratch.path("w"));
        QVERIFY(listVerdicts(reopened, add(reopened, again)) == m_judged);
        QVERIFY(listVerdicts(reopened, add(reopened, toyTraffic(10, 0, 2))).empty());
    }

    void equalFlowsOnDifferentLinesHaveVerdictsOfTheirOwn()
    {
        Table twins = toyTraffic(1, 0).select(Rows{0, 0});
        twins.lines = {2, 3};
        QVERIFY(flowIdentities(twins)[0] != flowIdentities(twins)[1]);
    }

    void theStandingBeforeAChangeUndoesIt()
    {
        const Scratch scratch;
        Workspace workspace(scratch.path("w"), Workspace::CreateIfMissing);
        const DatasetId dataset = add(workspace, toyTraffic(10, 0));
        storeVerdicts(workspace, dataset, m_judged);
        const std::vector<JudgedRows> change{{{Verdict::Unsure}, {0, 1, 2, 3}}};
        const std::vector<JudgedRows> before = VerdictSheet(10, m_judged).standingOf(change[0].rows);
        QCOMPARE(before.front().rows, (Rows{1, 2}));

        storeVerdicts(workspace, dataset, change);
        QCOMPARE(VerdictSheet(10, listVerdicts(workspace, dataset))[3].verdict, Verdict::Unsure);
        storeVerdicts(workspace, dataset, before);
        QVERIFY(listVerdicts(workspace, dataset) == m_judged);
    }

    void savedFiltersAndAllowRulesAreKeptApart()
    {
        const Scratch scratch;
        Workspace workspace(scratch.path("w"), Workspace::CreateIfMissing);
        keepFilter(workspace, FilterUse::Saved, {"port == 53", "Names"});
        keepFilter(workspace, FilterUse::Saved, {"port == 53", "DNS"});
        keepFilter(workspace, FilterUse::AllowRule, {"port == 53"});
        keepFilter(workspace, FilterUse::AllowRule, {"port == 123"});
        forgetFilter(workspace, FilterUse::AllowRule, "port == 53");
        QVERIFY(listFilters(workspace, FilterUse::Saved) == (std::vector<KeptFilter>{{"port == 53", "DNS"}}));
        QVERIFY(listFilters(workspace, FilterUse::AllowRule) == std::vector<KeptFilter>{{"port == 123"}});
    }
};

FLOWSIEVE_TEST(DecisionsTest);
#include "decisions_test.moc"
