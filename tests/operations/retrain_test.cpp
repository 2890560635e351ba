#include "core/operations/retrain.h"
#include "core/operations/score.h"
#include "core/workspace/decisions.h"
#include "tests/model/quick_model.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace flowsieve;
using namespace flowsieve::test;

class RetrainTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;
    Task m_task;

    /// 600 web flows; then, if asked for, 40 of a new backup job and 20 of a flood.
    Dataset day(const QString& name, std::uint64_t seed, bool eventful)
    {
        Random random(seed);
        QByteArray text = "src_ip,proto,bytes,packets,duration\n";
        const auto add = [&](int flows, const char* start, std::array<unsigned, 3> least) {
            while (flows-- > 0) {
                text += start;
                for (const unsigned number : least)
                    text += ',' + QByteArray::number(number + static_cast<unsigned>(random() % number));
                text += '\n';
            }
        };
        add(600, "10.0.0.1,tcp", {500, 10, 100});
        add(eventful ? 40 : 0, "10.0.0.2,tcp", {900'000, 700, 9000});
        add(eventful ? 20 : 0, "10.6.6.6,udp", {40, 90'000, 2});
        return Dataset::read({{m_scratch.write(name, text)}}, m_task);
    }

    static void judge(const Context& context, const Dataset& today)
    {
        const Rows all = indices(660);
        Workspace workspace(context.workspace);
        storeVerdicts(workspace, today.id.value(),
                      std::vector<JudgedRows>{{{Verdict::Benign}, {all.begin() + 600, all.begin() + 640}},
                                              {{Verdict::Attack}, {650}}});
    }

private slots:
    void autoLearnsTheBenignFlowsOnceAndStillFlagsTheAttack()
    {
        const Context context{m_scratch.path("auto")};
        OptionalWorkspace workspace(context, m_task);
        Dataset yesterday = day("yesterday.csv", 1, false);
        yesterday.keepIn(workspace, m_task.part(0));
        day("copy.csv", 2, true).keepIn(workspace, m_task.part(0));
        Dataset today = day("today.csv", 2, true);
        const Run run = scoreDataset(trainedModel(*yesterday.table, Settings::automatic()), "model", today,
                                     context, m_task);
        judge(context, today);

        const Retraining first = retrainWithVerdicts(run.info, 0, today, context, m_task);
        QCOMPARE(first.basis, yesterday.name);
        QCOMPARE(first.benignAdded, 40);
        QCOMPARE(first.benign.before, 40);
        QVERIFY2(first.benign.after < 20, qPrintable(QString::number(first.benign.after)));
        QCOMPARE(first.attacks.after, 1);

        const Run adopted = scoreDataset(first.model, "again", today, context, m_task);
        QCOMPARE(retrainWithVerdicts(adopted.info, 0, today, context, m_task).basis, yesterday.name);
    }

    void todaysLogIsNotTakenForTheTrainingLogOfTheSameName()
    {
        const Context context{m_scratch.path("namesake")};
        const Model model = trainedModel(*day("conn.csv", 1, false).table, quickSettings({"gmm@raw"}));
        Dataset today = day("conn.csv", 2, true);
        const Run run = scoreDataset(model, "model", today, context, m_task);
        judge(context, today);
        const Retraining retraining = retrainWithVerdicts(run.info, 0, today, context, m_task);
        QCOMPARE(retraining.basis, QString());
        QVERIFY(retraining.model.provenance.trainingRows <= 640); // none of the 19 unjudged flood flows
    }

    void retrainingTwiceNeverLearnsAlertsThatNobodyJudged()
    {
        const Context context{m_scratch.path("twice")};
        Dataset today = day("today.csv", 2, true);
        Model model = trainedModel(*day("elsewhere.csv", 1, false).table, quickSettings({"gmm@raw"}));
        for (int round = 0; round < 2; ++round) {
            const Run run = scoreDataset(model, "model", today, context, m_task);
            judge(context, today);
            model = retrainWithVerdicts(run.info, 0, today, context, m_task).model;
            QVERIFY(model.provenance.trainingRows <= 640);
        }
    }
};

FLOWSIEVE_TEST(RetrainTest);
#include "retrain_test.moc"
