#include "core/workspace/datasets.h"
#include "core/workspace/decisions.h"
#include "core/workspace/held_flows.h"
#include "core/workspace/runs.h"
#include "tests/model/quick_model.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

using namespace flowsieve;
using namespace flowsieve::test;

class HeldFlowsTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;
    Workspace m_workspace{m_scratch.path("w"), Workspace::CreateIfMissing};
    HeldFlows m_held;
    FlowView m_view;

    /// The same in memory as in SQL, or else nothing.
    std::optional<Rows> rowsIn(const FlowView& view)
    {
        const Rows rows = m_held.rowsOf(view, m_workspace);
        return rows == rowsOf(m_workspace, view) ? std::optional(rows) : std::nullopt;
    }

    std::optional<Rows> rowsMatching(const QString& filter)
    {
        FlowView view = m_view;
        view.filter = Filter::parse(filter);
        return rowsIn(view);
    }

private slots:
    /// 100 rows, of which the last is not tested. Each is scored as its number, and those above 49 are
    /// flagged.
    void initTestCase()
    {
        Table table = toyTraffic(80, 16);
        addRow(table, {"", "1", "1", "10", "not an address"});
        addRow(table, {"1", "1", "1", "9", ""});
        addRow(table, {"1", "1", "1", "", "2001:db8::1"}, Label::Unknown, "");
        addRow(table, {"1", "1", "1", "tcp", "10.0.0.1"});
        Task task;
        const DatasetId dataset = addDataset(m_workspace, "toy", table, {}, task).id;
        Evaluation evaluation = evaluateScores(trainedModel(table, quickSettings({"iforest"})),
                                               table.select(indices(99)), std::vector<float>(99), 1);
        std::vector<float>& scores = evaluation.detectors.front().scores;
        std::iota(scores.begin(), scores.end(), 0.F);
        const RunId run = addRun(m_workspace, {.testedOn = dataset}, evaluation, task).id;
        scores.push_back(std::nanf(""));

        const std::vector<JudgedRows> judged{{{Verdict::Attack, "Ticket 7"}, {60, 61}},
                                             {{Verdict::Benign}, {5, 70}}};
        storeVerdicts(m_workspace, dataset, judged);
        m_held = {std::make_shared<Table>(table), std::make_shared<VerdictSheet>(100, judged),
                  std::make_shared<std::vector<float>>(scores), 49};
        m_view = {dataset, Flagging{run, "iforest", 49}, true};
    }

    void filtersSeeScoresVerdictsAndNotes()
    {
        QCOMPARE(rowsMatching("verdict == benign"), Rows{70});
        QCOMPARE(rowsMatching("note contains ticket"), (Rows{60, 61}));
        QCOMPARE(rowsMatching("verdict == none and note is empty and score in 59..62"), (Rows{59, 62}));
        QCOMPARE(rowsMatching("not flagged"), Rows());
    }

    void allowRulesHideWhatTheyMatchButNoMarkedAttack()
    {
        FlowView view = m_view;
        view.among = std::make_shared<Rows>(Rows{0, 60, 61, 96, 97, 99});
        view.allowRules = parseRules({{"src == 10.0.0.1"}, {"bytes < 0"}, {"vlan == 7"}, {"src =="}});
        QCOMPARE(rowsIn(view), (Rows{60, 61, 96, 97}));
        QCOMPARE(m_held.alertsHiddenBy(view.allowRules[0]), 1); // row 80; 60 is marked as an attack
        QCOMPARE(m_held.alertsHiddenBy(view.allowRules[2]), std::nullopt);
    }

    void everyOrderIsThatOfTheWorkspace()
    {
        std::vector<FlowKey> keys{
            {FlowKey::Position}, {FlowKey::Score}, {FlowKey::Class}, {FlowKey::File}, {FlowKey::Judged}};
        for (int column = 0; column < std::ssize(m_held.table->columns); ++column)
            keys.push_back({FlowKey::Column, column});
        for (const FlowKey key : keys) {
            for (const Qt::SortOrder order : {Qt::AscendingOrder, Qt::DescendingOrder}) {
                const FlowView view{.dataset = m_view.dataset,
                                    .flagging = m_view.flagging,
                                    .sortKey = key,
                                    .sortOrder = order};
                QCOMPARE(rowsIn(view).value_or(Rows()).size(), 99U);
            }
        }
    }
};

FLOWSIEVE_TEST(HeldFlowsTest);
#include "held_flows_test.moc"
