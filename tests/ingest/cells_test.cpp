#include "core/base/random.h"
#include "core/ingest/labels.h"
#include "core/ingest/time_cells.h"
#include "tests/support/suite.h"

#include <QDateTime>
#include <QTimeZone>

using namespace flowsieve;
using namespace flowsieve::test;

class CellsTest : public QObject
{
    Q_OBJECT

private slots:
    void numbersAreReadInTheirManySpellings()
    {
        const std::pair<const char*, double> cases[] = {
            {" 1285 ", 1285},     {"0.5", 0.5},          {"0,5", 0.5},         {"1e39", 1e39},
            {"1.9e219", 1.9e219}, {"0x0303", 771},       {"52.5 M", 52500000}, {"1,234,567", 1234567},
            {"1 234,5", 1234.5},  {"1.234,5", 1234.5},   {"−3", -3},           {"(3)", -3},
            {"1'234.5", 1234.5},  {"-Infinity", -qInf()}};
        for (const auto& [text, value] : cases)
            QCOMPARE(readNumber(text, {}).value, value);
    }

    void whatNeedsAGuessIsNotRead()
    {
        QCOMPARE(readNumber("1.307.668.672", {}).state, Reading::Ambiguous);
        QCOMPARE(readNumber("1,234", {}).state, Reading::Ambiguous);
        QCOMPARE(readTime("03/04/2018", {}, {}).state, Reading::Ambiguous);
        for (const char* text : {"12 apples", "1,23,4", "#DIV/0!", "0x", "10.0.0.1"})
            QCOMPARE(readNumber(text, {}).state, Reading::Unreadable);
        for (const char* text : {"17:12.6", "2018-02-30", "2018-01-01 10:00 CST", "1e300"})
            QCOMPARE(readTime(text, {}, {}).state, Reading::Unreadable);
        for (const char* text : {"", " ", "-", "NaN", "n/a", "?"})
            QCOMPARE(readNumber(text, {}).state, Reading::Empty);
    }

    void otherCellsSettleAMark()
    {
        const auto read = [](const char* text, const std::vector<std::string_view>& others) {
            return readNumber(text, NumberStyle::shownBy(others));
        };
        QCOMPARE(read("1,234", {"0,5"}).value, 1.234);
        QCOMPARE(read("1,234", {"0.5"}).value, 1234.0);
        QCOMPARE(read("1.234", {"7.654,5"}).value, 1234.0);
        QCOMPARE(read("1.234", {"0,5"}).state, Reading::Ambiguous);
    }

    void aLevelHasOneSpelling()
    {
        QCOMPARE(levelOf("7.0", {}), "7");
        QCOMPARE(levelOf("5.2120000000000015", {}), "5.212");
        QCOMPARE(levelOf("-0.0", {}), "0");
        QCOMPARE(levelOf(" TCP  ", {}), "tcp");
        QCOMPARE(levelOf("'->", {}), "->");
        QCOMPARE(levelOf(".ap.s.", {}, LetterCase::Upper), ".AP.S.");
        QCOMPARE(levelOf("ShAD", {}, LetterCase::Kept), "ShAD");
    }

    void timesAreReadInTheirManySpellings()
    {
        // date -ud '2019-11-14 15:31:04' +%s
        for (const char* text :
             {"2019-11-14 15:31:04", "2019-11-14T17:31:04+0200", "2019-11-14T10:01:04-05:30",
              "2019/11/14 15:31:04.000000", "14/11/2019 03:31:04 PM", "11/14/19 3:31:04 pm",
              "14.11.2019 15:31:04", "14-Nov-2019 15:31:04", "Nov 14, 2019 15:31:04.000000000 UTC",
              "Thu, 14 Nov 2019 15:31:04 GMT", "20191114T153104Z", "1573745464", "1573745464000",
              "1573745464000000"}) {
            QVERIFY2(readTime(text, {}, {}).value == 1573745464, text);
        }
        QCOMPARE(readTime("1/1/1970 12:00:01.25 AM", {}, {}).value, 1.25);
    }

    void timesAgreeWithQt()
    {
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            const auto milliseconds = qint64(random() % 4'000'000'000'000);
            const QDateTime time =
                QDateTime::fromMSecsSinceEpoch(milliseconds, QTimeZone(int(random() % 49) * 1800 - 43200));
            VERIFY_NEAR(readTime(time.toString(Qt::ISODateWithMs).toStdString(), {}, {}).value,
                        double(milliseconds) / 1000, 1e-6);
            const std::string american = time.toUTC().toString("M/d/yyyy h:mm:ss.zzz AP").toStdString();
            VERIFY_NEAR(readTime(american, DateOrder::MonthFirst, {}).value, double(milliseconds) / 1000,
                        1e-6);
        }
    }

    void commonLabelsAreUnderstood()
    {
        const LabelRules rules;
        for (const char* text : {"0", "0.0", "BENIGN", " Benign ", "normal.", "b'normal.'", "False"})
            QVERIFY2(rules.understand(text) == Label::Benign, text);
        for (const char* text : {"1", "-1", "DoS", "suspicious", "anomaly", "abnormal", "TRUE"})
            QVERIFY2(rules.understand(text) == Label::Attack, text);
        for (const char* text : {"", "-", "No Label", "NeedManualLabel", "Unknown", "Background"})
            QVERIFY2(rules.understand(text) == Label::Unknown, text);
    }
};

FLOWSIEVE_TEST(CellsTest);
#include "cells_test.moc"
