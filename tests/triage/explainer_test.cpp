#include "core/detect/registry.h"
#include "core/ingest/log_reader.h"
#include "core/model/model_file.h"
#include "core/triage/explainer.h"
#include "tests/model/quick_model.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

using namespace flowsieve;
using namespace flowsieve::test;

class ExplainerTest : public QObject
{
    Q_OBJECT

    struct Trials
    {
        int flagged = 0;
        int led = 0;
    };

    /// Raises one number of each benign row that the model passes 1,000-fold.
    static Trials raiseOneField(const Model& model, Table benign)
    {
        const std::vector<float> before = scoresOf(model, benign);
        Random random(1);
        QStringList raised;
        for (Row row = 0; row < benign.rowCount(); ++row) {
            std::vector<Column*> candidates;
            for (Column& column : benign.columns) {
                if (column.field.role == Role::Number && column.numbers[row] != 0)
                    candidates.push_back(&column);
            }
            Column* column = candidates.at(random() % candidates.size());
            column->numbers.plain()[row] *= 1000;
            raised.append(column->field.name);
        }
        const std::vector<float> after = scoresOf(model, benign);
        const Explanations explanations =
            Explainer(model).explain(benign, indices(benign.rowCount()), 0, Task());
        Trials trials;
        for (Row row = 0; row < benign.rowCount(); ++row) {
            if (before[row] > 0 || after[row] <= 0)
                continue;
            const std::vector<Reason>& reasons = explanations[row]->reasons;
            ++trials.flagged;
            trials.led += !reasons.empty() && reasons.front().field.name == raised[row] ? 1 : 0;
        }
        return trials;
    }

    static QStringList everyDetector()
    {
        QStringList names{"auto", "ocsvm-gmm"};
        for (const ScorerKind& kind : scorerKinds())
            names.append(kind.name);
        return names;
    }

    /// Web flows of 100 to 199 bytes in 2 to 14 packets, and then one flow of these cells.
    static Table webAnd(const QStringList& cells)
    {
        Table table = Table::withFields(std::vector<Field>{
            {"bytes", Role::Number}, {"packets", Role::Number}, {"proto", Role::Category}});
        for (int row = 0; row < 400; ++row)
            addRow(table, {QString::number(100 + row * 37 % 100), row % 2 ? "2" : "14", "tcp"});
        addRow(table, cells, Label::Attack, "Odd");
        return table;
    }

    static Explanation explainLast(const Table& table, const QString& detector)
    {
        const Model model = modelFromBytes(modelToBytes(trainedModel(table, quickSettings({detector}))), {});
        return *Explainer(model).explain(table, Rows{400}, 1, Task()).front();
    }

private slots:
    void theRaisedFieldLeads_data()
    {
        QTest::addColumn<QString>("detector");
        for (const QString& detector : everyDetector())
            QTest::newRow(qPrintable(detector)) << detector;
    }

    void theRaisedFieldLeads()
    {
        QFETCH(QString, detector);
        const Table table = toyTraffic(600, 100);
        const Model model = trainedModel(table, quickSettings({detector}));
        const std::vector<float> scores = scoresOf(model, table);
        const auto strangest = static_cast<Row>(std::ranges::max_element(scores) - scores.begin());
        QVERIFY(!Explainer(model).explain(table, Rows{strangest}, 1, Task()).front()->reasons.empty());

        const Trials trials = raiseOneField(model, toyTraffic(200, 0, 2));
        QVERIFY2(trials.led >= 0.95 * trials.flagged,
                 qPrintable(QString("%1 of %2").arg(trials.led).arg(trials.flagged)));
    }

    void theRaisedFieldLeadsInRealTraffic_data()
    {
        QTest::addColumn<QString>("file");
        for (const char* name : {"nf-bot-iot-v2", "nf-unsw-nb15-v2", "nf-cse-cic-ids2018-v2"})
            QTest::newRow(name) << QString("nf-v2/%1.csv.gz").arg(name);
    }

    void theRaisedFieldLeadsInRealTraffic()
    {
        REQUIRE_REAL_DATA();
        QFETCH(QString, file);
        Task task;
        const Table table = readTable({{realData(file)}}, task).table;
        Random random(0);
        const Rows all = indices(table.rowCount());
        const Rows tried = sampleOf(table.rowsLabelled(Label::Benign, all), 1000, random);
        Rows others;
        std::ranges::set_difference(all, tried, std::back_inserter(others));

        StageCache cache;
        const QString chosen = qEnvironmentVariable("FLOWSIEVE_DETECTORS", "auto");
        for (const QString& detector : chosen == "all" ? everyDetector() : chosen.split(',')) {
            const Model model =
                Model::train(table.select(others), {Settings::parseDetectors({detector})}, cache, task);
            const Trials trials = raiseOneField(model, table.select(tried));
            qInfo("%s: %d of %d", qPrintable(detector), trials.led, trials.flagged);
            QVERIFY(detector != "auto" || (trials.flagged > 100 && trials.led >= 0.95 * trials.flagged));
        }
    }

    void aReasonGivesTheValueBesideTheUsualOne()
    {
        const Explanation explanation = explainLast(webAnd({"150", "48211", "tcp"}), "kde@raw-or-gmm@raw");
        QCOMPARE(explanation.sentences(QLocale(QLocale::English)), QStringList("packets 48,211; usually 14"));
        QCOMPARE(explanation.firedStages().size(), 2);

        const Reason range{{"loss", Role::Number}, 0.5, {}, {2, 14'000}};
        QCOMPARE(range.text(QLocale(QLocale::German)), "loss 0,5; usually 2–14.000");
        QCOMPARE(range.text(QLocale::c()), "loss 0.5; usually 2–14000");
    }

    void aNewLevelAndAMissingNumberAreCalledSo()
    {
        QCOMPARE(explainLast(webAnd({"150", "2", "SCTP"}), "gmm@raw").sentences(QLocale::c()).first(),
                 "proto SCTP; never seen in training, usually tcp");
        QCOMPARE(explainLast(webAnd({"150", "", "TCP"}), "gmm@raw").sentences(QLocale::c()).first(),
                 "packets empty; usually 2");
    }

    void aRareMixOfCommonValuesIsCalledSo()
    {
        Table table = Table::withFields(std::vector<Field>{{"a", Role::Category}, {"b", Role::Category}});
        for (int row = 0; row < 400; ++row)
            addRow(table, {row % 2 ? "x" : "y", row % 2 ? "x" : "y"});
        addRow(table, {"x", "y"}, Label::Attack, "Odd");
        QCOMPARE(explainLast(table, "pairs").reasons.size(), 1U);

        const Reason common{{"packets", Role::Number}, 5, {}, {2, 14}};
        QCOMPARE(common.text(QLocale::c()), "packets 5; seldom with the other values");
    }

    void codesAreGivenByName()
    {
        const Reason flags{{"TCP_FLAGS", Role::Category}, 0, "2", {.levels = {"18"}}};
        QCOMPARE(flags.text(QLocale::c()), "TCP_FLAGS SYN; usually SYN ACK");
    }

    void severalWildFieldsAreAllFoundThoughMendingOneChangesNothing()
    {
        const Explanation explanation = explainLast(webAnd({"1e12", "1e12", "tcp"}), "ocsvm@raw");
        QCOMPARE(explanation.reasons.size(), 2U);
    }

    void anExplanationDependsOnItsRowAlone()
    {
        Table table = toyTraffic(600, 600);
        const Explainer explainer(trainedModel(table, quickSettings({"ocsvm-gmm"})));
        table.append(table.select(Rows{1199}));
        const Explanations all = explainer.explain(table, indices(1201), 2, Task());
        QCOMPARE(all[1200], all[1199]);
        for (const Row row : {0, 700, 1199})
            QCOMPARE(explainer.explain(table, Rows{row}, 1, Task()).front()->sentences({}),
                     all[row]->sentences({}));
    }
};

FLOWSIEVE_TEST(ExplainerTest);
#include "explainer_test.moc"
