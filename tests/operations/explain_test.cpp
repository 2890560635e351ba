#include "core/model/kept_model.h"
#include "core/operations/explain.h"
#include "core/operations/score.h"
#include "tests/model/quick_model.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

using namespace flowsieve;
using namespace flowsieve::test;

class ExplainTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;
    Task m_task;

    static Dataset datasetOf(const Table& table)
    {
        const auto benign = std::ranges::count(table.labels, Label::Benign);
        return Dataset::of({table,
                            {.files = table.fileNames(),
                             .fields = table.fields(),
                             .rows = qint64(table.rowCount()),
                             .classes = {{"Benign", Label::Benign, benign}}}});
    }

private slots:
    void theKeptModelOfEachFoldGivesTheStoredScores()
    {
        const Table table = toyTraffic(400, 60);
        const Context context{m_scratch.path("folds")};
        EvaluateRequest request{
            datasetOf(table), {}, quickSettings({"ocsvm-gmm", "knn", "ae-or-iforest", "lasso", "auto"})};
        request.settings.values.set(parameter::folds, 2);
        const RunId first = runEvaluation(request, context, m_task).info.id;
        const Run run = runEvaluation(request, context, m_task); // all from the first run's stages
        Workspace workspace(context.workspace);
        workspace.remove(first);

        StageCache cache(stagesIn(workspace));
        for (const DetectorResult& result : loadEvaluation(workspace, run.info).detectors) {
            for (std::uint8_t fold = 0; fold < 2; ++fold) {
                const std::vector<float> scores =
                    scoresOf(keptModel(cache, result.modelKeys.at(fold)), table);
                for (Row row = 0; row < table.rowCount(); ++row)
                    QVERIFY(run.evaluation->tested.folds[row] != fold || scores[row] == result.scores[row]);
            }
        }
    }

    void exactlyTheFlaggedFlowsAreExplained()
    {
        const Table table = toyTraffic(400, 60);
        const Context context{m_scratch.path("flagged")};
        EvaluateRequest request{datasetOf(table), {}, quickSettings({"ocsvm-gmm"})};
        const Run run = runEvaluation(request, context, m_task);
        Workspace workspace(context.workspace);
        const Flagging moved{run.info.id, "ocsvm-gmm", 0.5};
        const Explanations all =
            RunExplainer(workspace, moved).explain(workspace, table, indices(460), 0, m_task);
        QVERIFY(all.back());
        for (Row row = 0; row < all.size(); ++row) {
            QCOMPARE(all[row] != nullptr, run.evaluation->detectors[0].scores[row] > 0.5);
            QVERIFY(!all[row] || all[row]->firedStages().size() == 2);
        }
    }

    void aSavedModelFindsSimilarFlowsOnceItsTrainingDataIsThere()
    {
        const Table training = toyTraffic(400, 60);
        Table today = training.select(Rows{17});
        today.files = {};
        today.files.push("today.csv");
        today.columns[0].numbers.plain()[0] *= 1000;

        const Context context{m_scratch.path("saved")};
        Dataset scored = datasetOf(today);
        const Run run = scoreDataset(trainedModel(training, quickSettings({"gmm@raw"})), "model", scored,
                                     context, m_task);
        OptionalWorkspace workspace(context, m_task);
        RunExplainer alone(*workspace, run.info.flagging(0));
        QCOMPARE(alone.explain(*workspace, today, Rows{0}, 1, m_task).at(0)->reasons.at(0).field.name,
                 "bytes");
        QCOMPARE(alone.similarFlows(*workspace, today, m_task).rowCount(), 0U);

        datasetOf(training).keepIn(workspace, m_task.part(0));
        RunExplainer explainer(*workspace, run.info.flagging(0));
        QCOMPARE(explainer.similarFlows(*workspace, today, m_task).labels, std::vector(3, Label::Benign));
        today.columns[0].numbers.plain()[0] = training.columns[0].numbers[17];
        QCOMPARE(explainer.similarFlows(*workspace, today, m_task).lines.at(0), training.lines[17]);
    }
};

FLOWSIEVE_TEST(ExplainTest);
#include "explain_test.moc"
