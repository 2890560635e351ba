#include "core/table/csv_writer.h"
#include "core/workspace/datasets.h"
#include "core/workspace/flow_view.h"
#include "core/workspace/models.h"
#include "core/workspace/run_details.h"
#include "core/workspace/runs.h"
#include "tests/model/quick_model.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

using namespace flowsieve;
using namespace flowsieve::test;

namespace {

std::string asText(const Table& table)
{
    CsvWriter csv;
    csv.addNames(table.fields());
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        csv.addCells(table, row);
        csv.addText(table.classes[row]);
        csv.addText(table.files[row]);
        csv.addNumber(static_cast<double>(10 * table.lines[row] + static_cast<int>(table.labels[row])));
    }
    return csv.take();
}

/// A workspace with one data set and one run.
struct Filled
{
    Scratch scratch;
    QString path = scratch.path("w.flowsieve");
    Workspace workspace{path, Workspace::CreateIfMissing};
    Task task;
    StageCache cache;
    Table table = toyTraffic(200, 40);
    DatasetId dataset = addDataset(workspace, "toy", table, {}, task).id;
    Evaluation evaluation = evaluate({table}, quickSettings({"ocsvm-gmm", "gmm"}), cache, task);
    RunInfo run = addRun(workspace, {"", dataset, dataset, cache.used()}, evaluation, task);

    Rows rowsWhere(const std::function<bool(Row)>& holds) const
    {
        Rows rows = indices(table.rowCount());
        std::erase_if(rows, std::not_fn(holds));
        return rows;
    }
};

} // namespace

class WorkspaceTest : public QObject
{
    Q_OBJECT

private slots:
    void aTableOfSeveralBatchesComesBackInOrder()
    {
        const Table small = toyTraffic(900, 100);
        Table table = small;
        while (table.rowCount() < 70'000)
            table.append(small);
        std::iota(table.lines.begin(), table.lines.end(), 2);

        const Scratch scratch;
        Workspace workspace(scratch.path("w"), Workspace::CreateIfMissing);
        Task task;
        const DatasetId id = addDataset(workspace, "long", table, {}, task).id;
        QVERIFY(asText(loadTable(workspace, id, task)) == asText(table));
    }

    void hostileAndOddCellsComeBackAsTheyWere()
    {
        const std::vector<Field> fields{{"\"; DROP TABLE runs; --", Role::Number},
                                        {"_row", Role::Category},
                                        {"%1 %2 ?", Role::Identifier, Meaning::SourceAddress},
                                        {"_ROW", Role::Ignored}};
        Table table = Table::withFields(fields);
        addRow(table, {"1.9e219", "'; DROP TABLE runs", "10.0.0.1", "007"});
        addRow(table, {"", "", "2001:db8::1", "1e5"}, Label::Unknown, "");
        addRow(table, {"-inf", "5.212", "not an address!!", "18446744073709551615"}, Label::Attack,
               "<img src=x>");
        addRow(table, {"0.1", "-0", "", "nan"}, Label::Attack, "1");

        const Scratch scratch;
        Workspace workspace(scratch.path("w"), Workspace::CreateIfMissing);
        Task task;
        const DatasetId id = addDataset(workspace, "odd", table, {}, task).id;
        QVERIFY(loadTable(workspace, id, task).fields() == fields);
        QCOMPARE(asText(loadTable(workspace, id, task)), asText(table));
        QCOMPARE(asText(fetchRows(workspace, id, Rows{2, 0})), asText(table.select(Rows{2, 0})));
        QCOMPARE(rowsOf(workspace,
                        {.dataset = id, .group = FlowGroup{{FlowKey::Column, 1}, "'; DROP TABLE runs"}}),
                 Rows{0});
        QCOMPARE(rowsOf(workspace, {.dataset = id, .group = FlowGroup{{FlowKey::Column, 1}, "5.212"}}),
                 Rows{2});
        QCOMPARE(rowsOf(workspace, {.dataset = id, .group = FlowGroup{{FlowKey::Class}, "1"}}), Rows{3});
    }

    void aRunIsAsItWasAfterReopening()
    {
        Filled filled;
        updateResult(filled.workspace, filled.run.id, "gmm", {0.3F, {}});
        addModel(filled.workspace, "m", trainedModel(filled.table, filled.run.settings));
        filled.workspace.copyTo(filled.scratch.path("copy"));

        Workspace reopened(filled.scratch.path("copy"));
        const RunInfo run = listRuns(reopened).at(0);
        QCOMPARE(run.name, "Run 1");
        QCOMPARE(run.results[1].threshold, 0.3F);
        QCOMPARE(run.settings.toJson(), filled.evaluation.settings.toJson());
        const Evaluation loaded = loadEvaluation(reopened, run);
        QVERIFY(loaded.detectors[1].scores == filled.evaluation.detectors[1].scores);
        QCOMPARE(toJson(loaded.measures(loaded.detectors[0])), toJson(filled.run.results[0].measures));
        QCOMPARE(detailsOf(loaded), detailsOf(filled.evaluation));
        QCOMPARE(loadModel(reopened, listModels(reopened).at(0)).detector().name(), "ocsvm-gmm");

        StageCache kept(stagesIn(reopened));
        QVERIFY(evaluate({loadTable(reopened, run.testedOn, filled.task)}, run.settings, kept, filled.task)
                    .timings.seconds.empty());
    }

    void viewsAgreeWithTheScoresInMemory()
    {
        Filled filled;
        const std::vector<float>& pair = filled.evaluation.detectors[0].scores;
        const std::vector<float>& scores = filled.evaluation.detectors[1].scores;
        const float threshold = scores[17];
        FlowView view{filled.dataset, Flagging{filled.run.id, "gmm", threshold}, true, Label::Benign};
        Rows expected = filled.rowsWhere([&](Row row) { return row < 200 && scores[row] > threshold; });
        QCOMPARE(rowsOf(filled.workspace, view), expected);

        view.sortKey = {FlowKey::Score};
        view.sortOrder = Qt::DescendingOrder;
        std::ranges::stable_sort(expected, std::greater(), [&](Row row) { return scores[row]; });
        QCOMPARE(rowsOf(filled.workspace, view), expected);

        view = {.dataset = filled.dataset,
                .flagging = view.flagging,
                .sortKey = view.sortKey,
                .sortOrder = view.sortOrder};
        view.filter = Filter::parse("flagged and label == benign and score < 1e9");
        QCOMPARE(rowsOf(filled.workspace, view), expected);

        view = {.dataset = filled.dataset,
                .flagging = view.flagging,
                .disagreesWith = Flagging{filled.run.id, "ocsvm-gmm"}};
        QCOMPARE(rowsOf(filled.workspace, view),
                 filled.rowsWhere([&](Row row) { return (scores[row] > threshold) != (pair[row] > 0); }));
    }

    void addressesSortByValue()
    {
        Filled filled;
        const Rows rows =
            rowsOf(filled.workspace, {.dataset = filled.dataset, .sortKey = {FlowKey::Column, 4}});
        QCOMPARE(filled.table.columns[4].cell(rows[12]), "10.0.0.2");
        QCOMPARE(filled.table.columns[4].cell(rows.back()), "10.0.0.20");
    }

    void theSameDataIsStoredOnce()
    {
        Filled filled;
        QCOMPARE(addDataset(filled.workspace, "again", filled.table, {}, filled.task).id, filled.dataset);
        filled.table.labels[0] = Label::Attack;
        QVERIFY(addDataset(filled.workspace, "changed", filled.table, {}, filled.task).id != filled.dataset);
    }

    void aRenamedClassMakesAnotherDataSet()
    {
        Filled filled;
        const TextCells before = std::exchange(filled.table.classes, {});
        for (Row row = 0; row < before.size(); ++row)
            filled.table.classes.push(before[row] == "Scan" ? "Probe" : before[row]);
        const DatasetId id = addDataset(filled.workspace, "renamed", filled.table, {}, filled.task).id;
        QCOMPARE(toQString(fetchRows(filled.workspace, id, Rows{239}).classes[0]), "Probe");
    }

    void cancelledWorkLeavesNothing()
    {
        Filled filled;
        const qint64 tables = filled.workspace.integer("SELECT count(*) FROM sqlite_schema");
        std::stop_source stop;
        Task task(stop.get_token(), [&](const Progress&) { stop.request_stop(); });
        QVERIFY_THROWS_EXCEPTION(Cancelled, addDataset(filled.workspace, "more", toyTraffic(5, 5), {}, task));
        QVERIFY_THROWS_EXCEPTION(Cancelled, addRun(filled.workspace, {"", filled.dataset, filled.dataset},
                                                   filled.evaluation, task));
        QCOMPARE(filled.workspace.integer("SELECT count(*) FROM sqlite_schema"), tables);
        QCOMPARE(filled.workspace.integer("SELECT count(*) FROM runs"), 1);
    }

    void pendingWorkIsClearedOnlyOnceItsOwnerIsGone()
    {
        Filled filled;
        filled.workspace.run("UPDATE runs SET owner = ?", Workspace::owner());
        filled.workspace.clearAbandoned();
        QVERIFY(listRuns(filled.workspace).empty());
        QCOMPARE(filled.workspace.integer("SELECT count(*) FROM runs"), 1);

        filled.workspace.run("UPDATE runs SET owner = ?", "2000000000 " + QSysInfo::machineHostName());
        filled.workspace.clearAbandoned();
        QCOMPARE(filled.workspace.integer("SELECT count(*) FROM runs"), 0);
        QCOMPARE(filled.workspace.integer("SELECT count(*) FROM stages"), 0);
    }

    void foreignAndNewerFilesAreRefusedUntouched()
    {
        const Scratch scratch;
        Database(scratch.path("foreign"), Database::CreateIfMissing).run("CREATE TABLE t (a)");
        Workspace(scratch.path("newer"), Workspace::CreateIfMissing).run("PRAGMA user_version = 99");
        scratch.write("text", QByteArray(500, 'x'));
        for (const auto& [name, reason] :
             {std::pair("foreign", "not a FlowSieve workspace"), std::pair("newer", "newer FlowSieve"),
              std::pair("text", "not a FlowSieve workspace")}) {
            const QString path = scratch.path(name);
            const QByteArray before = contentOf(path);
            VERIFY_CONTAINS(errorOf([&] { Workspace(path, Workspace::CreateIfMissing); }), reason);
            QVERIFY(contentOf(path) == before);
        }
    }
};

FLOWSIEVE_TEST(WorkspaceTest);
#include "workspace_test.moc"
