#include "tests/ingest/logs.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace flowsieve;
using namespace flowsieve::test;

class ImportChoicesTest : public QObject
{
    Q_OBJECT

    const QByteArray log = "zone,size,verdict,Label\n1,5,ok,Background\n2,7,bad,1\n1,5,OK,0\n";
    const ImportChoices choices{
        .roles = {{"Zone", Role::Category}}, .labelColumn = "verdict", .benignValues = {"ok"}};

private slots:
    void theUserChoosesRolesAndLabels()
    {
        const Import import = importOfText(log, {.choices = choices});
        QCOMPARE(rolesOf(import), "zone:category size:number verdict:label Label:ignored");
        QCOMPARE(classesOf(import), "Benign|bad|Benign");
    }

    void benignValuesAddToTheUsualOnes()
    {
        QCOMPARE(classesOf(importOfText(log)), "|Attack|Benign");
        QCOMPARE(classesOf(importOfText(log, {.choices = {.benignValues = {"background"}}})),
                 "Benign|Attack|Benign");
        QCOMPARE(classesOf(importOfText(log, {.choices = {.benignValues = {"1"}}})), "|Benign|Attack");
    }

    void aColumnThatIsNotThereIsAnError()
    {
        VERIFY_CONTAINS(refusalOfText(log, {.choices = {.labelColumn = "truth"}}),
                        "no column “truth”. The columns are: zone, size");
    }

    void choicesSurviveTheirFile()
    {
        const Scratch scratch;
        const ImportChoices all = choices.overriddenBy(
            {.attackValues = {"bad"}, .dateOrder = DateOrder::MonthFirst, .decimalMark = DecimalMark::Comma});
        all.save(scratch.path("choices.json"));
        QCOMPARE(ImportChoices::load(scratch.path("choices.json")), all);
    }

    void choicesAreRememberedForTheirHeader()
    {
        const Scratch scratch;
        Source source{.paths = {scratch.write("a.csv", log)}, .choicesFolder = scratch.path("kept")};
        Task task;
        const QStringList header = preview(source, task).header;
        rememberChoices(source.choicesFolder, header, choices);
        QCOMPARE(classesOf(importOf(source)), "Benign|bad|Benign");
        QVERIFY(importOf(source).summary.rememberedChoices);
        QVERIFY(!importOfText("zone,size\n1,2\n", source).summary.rememberedChoices);

        source.choices.labelColumn = "Label";
        QCOMPARE(rolesOf(importOf(source)), "zone:category size:number verdict:ignored Label:label");
        rememberChoices(source.choicesFolder, header, {});
        QVERIFY(!importOf(source).summary.rememberedChoices);
    }

    void aPreviewShowsHowLabelsAreUnderstood()
    {
        const Scratch scratch;
        Task task;
        const Preview small = preview({.paths = {scratch.write("a.csv", log)}, .choices = choices}, task, 2);
        QVERIFY(small.complete);
        QCOMPARE(small.firstRows.rowCount(), 2U);
        QCOMPARE(small.labelValues.size(), 2U);
        QCOMPARE(small.labelValues[0].text, "ok");
        QCOMPARE(small.labelValues[0].rows, 2);
        QCOMPARE(small.labelValues[0].label, Label::Benign);
        QCOMPARE(small.labelValues[1].label, Label::Attack);

        const Preview large = preview({{scratch.write("b.csv", countingLog(300'000))}}, task);
        QVERIFY(!large.complete && large.summary.rows < 200'000);
    }
};

FLOWSIEVE_TEST(ImportChoicesTest);
#include "import_choices_test.moc"
