#include "tests/ingest/logs.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <numeric>

using namespace flowsieve;
using namespace flowsieve::test;

class ClassDrawTest : public QObject
{
    Q_OBJECT

private slots:
    void eachClassIsCutToItsCountInFileOrder()
    {
        const Import import = importOfText(
            countingLog(300'000), {.cut = {.everyClass = 1000, .named = {{"dos", 10}, {"Scan", 0}}}});
        QCOMPARE(std::ranges::count(import.table.labels, Label::Benign), 1000);
        QCOMPARE(std::ranges::count(import.table.labels, Label::Attack), 10);
        QVERIFY(std::ranges::is_sorted(import.table.lines));
        QCOMPARE(import.summary.classes.size(), 2U);
        QCOMPARE(import.summary.count(Label::Attack), 10);
        VERIFY_CONTAINS(import.summary.notes().join(' '), "1010 of 300000");

        // The mean of 1010 uniform draws has a standard error of 300000 / sqrt(12 * 1010) = 2725.
        const NumberCells& places = import.table.find(u"IN_BYTES")->numbers;
        VERIFY_NEAR(std::reduce(places.begin(), places.end()) / 1010, 150'000, 4 * 2725);
    }

    void theSeedAloneDecidesTheDraw()
    {
        const QByteArray log = countingLog(100'000);
        const auto drawn = [](const QByteArray& text, std::uint64_t seed) {
            return importOfText(text, {.cut = {.everyClass = 20, .seed = seed}}).table.lines;
        };
        QCOMPARE(drawn(QByteArray(log).replace(',', "  ,"), 1), drawn(log, 1)); // other chunks
        QVERIFY(drawn(log, 2) != drawn(log, 1));
    }

    void classesThatAreNotNamedStayWhole()
    {
        QCOMPARE(importOfText(countingLog(40), {.cut = {.named = {{"DoS", 5}}}}).summary.rows, 25);
    }

    void aClassThatIsNotThereIsAnError()
    {
        VERIFY_CONTAINS(refusalOfText(countingLog(4), {.cut = {.named = {{"Worm", 5}}}}),
                        "The classes are: DoS, Benign, Scan");
    }
};

FLOWSIEVE_TEST(ClassDrawTest);
#include "class_draw_test.moc"
