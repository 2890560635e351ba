#include "tests/ingest/logs.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QStringEncoder>

using namespace flowsieve;
using namespace flowsieve::test;

class SavedFormsTest : public QObject
{
    Q_OBJECT

    static QString changed(QString text, const char* pattern, const QString& replacement)
    {
        return text.replace(QRegularExpression(pattern, QRegularExpression::MultilineOption), replacement);
    }

private slots:
    void aFileAsPeopleSaveItGivesTheCleanResult_data()
    {
        QTest::addColumn<QByteArray>("content");
        const QString rows = "tcp,1500,0.25,Benign\nudp,60,1.125,DoS\ntcp,40,3,Benign\n";
        for (const QString header : {"PROTOCOL,IN_BYTES,IN_PKTS,Label\n", "kind,size,rate,Label\n"}) {
            const QString clean = header + rows;
            const auto add = [&](const char* name, const QString& text,
                                 QStringEncoder::Encoding encoding = QStringEncoder::Utf8) {
                QTest::addRow("%s: %s", qPrintable(header.left(4)), name)
                    << QByteArray(QStringEncoder(encoding).encode(text));
            };
            add("clean", clean);
            add("decimal commas", changed(changed(clean, ",", ";"), "\\.", ","));
            add("tabs", changed(clean, ",", "\t"));
            add("bars", changed(clean, ",", "|"));
            add("BOM and quotes", u'\uFEFF' + changed(clean, "([^,\n]+)", "\"\\1\""));
            add("UTF-16LE", u'\uFEFF' + changed(clean, "\n", "\r\n"), QStringEncoder::Utf16LE);
            add("UTF-16BE", u'\uFEFF' + clean, QStringEncoder::Utf16BE);
            add("CRLF", changed(clean, "\n", "\r\n"));
            add("CR", changed(clean, "\n", "\r"));
            add("no last line end", clean.trimmed());
            add("upper case", clean.toUpper());
            add("padding", changed(clean, "([^,\n]+)", "  \\1 "));
            add("empty rows", "\n" + changed(clean, "\n", "\n\n,,,\n \n"));
            add("title", "Flows of Monday\nExported, by hand\n\n" + clean);
            add("padded title", "Flows of Monday,,,\nRows,3,,\n,,,\n" + clean);
            add("separator line", "sep=;\n" + changed(clean, ",", ";"));
            add("repeated header", changed(clean, "^udp", u'\uFEFF' + header.toLower() + "udp"));
            add("separator after rows", header + changed(rows, "\n", ",\n"));
            add("separator after all", changed(clean, "\n", ",\n"));
            add("thousands", changed(clean, "1500", "\"1,500\""));
        }
    }

    void aFileAsPeopleSaveItGivesTheCleanResult()
    {
        QFETCH(QByteArray, content);
        const Import import = importOfText(content);
        QCOMPARE(import.table.columns.size(), 4U);
        QCOMPARE(cellsOf(import, import.summary.fields[0].name), "tcp|udp|tcp");
        QCOMPARE(import.table.columns[1].numbers, (NumberCells{1500.0, 60.0, 40.0}));
        QCOMPARE(import.table.columns[2].numbers, (NumberCells{0.25, 1.125, 3.0}));
        QCOMPARE(import.table.labels, (std::vector{Label::Benign, Label::Attack, Label::Benign}));
        QCOMPARE(import.summary.skippedRows(), 0);
    }

    void aColumnMayHaveItsOwnDecimalMark()
    {
        const Import import = importOfText("a;b;c\n0,5;0.5;0.25\n1,125;1.125;2.5\n");
        QCOMPARE(cellsOf(import, "a"), "0.5|1.125");
        QCOMPARE(cellsOf(import, "b"), "0.5|1.125");
    }

    void otherDatesOrTheUserSettleTheOrder()
    {
        const QByteArray log = "time,size\n03/04/2018,1\n";
        QCOMPARE(linesOf(importOfText(log), Finding::AmbiguousDate), "2");
        QCOMPARE(cellsOf(importOfText(log), "time"), "");
        VERIFY_CONTAINS(cellsOf(importOfText(log + "13/04/2018,1\n"), "time"), "2018-04-03");
        VERIFY_CONTAINS(cellsOf(importOfText(log + "04/13/2018,1\n"), "time"), "2018-03-04");
        VERIFY_CONTAINS(cellsOf(importOfText(log, {.choices = {.dateOrder = DateOrder::DayFirst}}), "time"),
                        "2018-04-03");
    }

    /// A spreadsheet shows 45123.5321 as 16 July 2023, 12:46:13.44.
    void aSpreadsheetsDayNumbersAreTimes()
    {
        for (const char* log : {"time,size\n45123.5321,1\n45124,2\n18.07.2023 06:00,3\n",
                                "time;size\n45123,5321;1\n45124;2\n45125,25;3\n"}) {
            const Import import = importOfText(log);
            QCOMPARE(cellsOf(import, "time"),
                     "2023-07-16T12:46:13.440000Z|2023-07-17T00:00:00Z|2023-07-18T06:00:00Z");
            VERIFY_CONTAINS(linesOf(import, Finding::DayNumber), "2 3");
        }
        const QByteArray unnamed = "Beginn,size\n" + QByteArray("45123.25,1\n45123.75,2\n").repeated(10);
        VERIFY_CONTAINS(cellsOf(importOfText(unnamed), "Beginn"),
                        "2023-07-16T06:00:00Z|2023-07-16T18:00:00Z");
    }

    void secondsFromTheStartAreNoDayNumbers()
    {
        const Scratch scratch;
        const Import import = importOf({{scratch.write("1.csv", "time,size\n0,1\n45123,2\n"),
                                         scratch.write("2.csv", "time,size\n45124,3\n")}});
        QCOMPARE(import.table.columns[0].numbers, (NumberCells{0.0, 45123.0, 45124.0}));
    }

    void theLastTimesComeOutAsTimes()
    {
        const Import import =
            importOfText("time,size\n9999-12-31 23:59:59,1\n9999-12-31T23:59:59.9999999Z,2\n"
                         "9999-01-01 00:00:00.123,3\n0000-01-01,4\n");
        QCOMPARE(cellsOf(import, "time"), "9999-12-31T23:59:59Z|9999-12-31T23:59:59.999000Z|9999-01-01T00:00:"
                                          "00.123000Z|0000-01-01T00:00:00Z");
    }

    void numbersTooLongForADoubleKeepTheirDigits()
    {
        for (const char* log :
             {"cookie,size\n18446744073709551615,1\n-9007199254740993,2\n7,3\n",
              "{\"cookie\":18446744073709551615}\n{\"cookie\":-9007199254740993}\n{\"cookie\":7}\n"})
            QCOMPARE(cellsOf(importOfText(log), "cookie"), "18446744073709551615|-9007199254740993|7");
        const Source source{.attackRules = {AttackRule::parse("id == 9007199254740993")}};
        QCOMPARE(classesOf(importOfText("id,size\n9007199254740992,1\n9007199254740993,2\n", source)),
                 "Benign|Attack");
    }

    void identifiersKeepTheirText()
    {
        const Import import = importOfText("id,size\n007,1\nAb-1.50,2\ncaf\xE9,3\n");
        QCOMPARE(cellsOf(import, "id"), u"007|Ab-1.50|caf\uFFFD");
        QCOMPARE(cellsOf(importOfText("id,size\n'-5,1\n'=a,2\n' @b,3\n"), "id"), "'-5|=a| @b");
    }
};

FLOWSIEVE_TEST(SavedFormsTest);
#include "saved_forms_test.moc"
