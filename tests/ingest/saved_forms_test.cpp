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

    void identifiersKeepTheirText()
    {
        const Import import = importOfText("id,size\n007,1\nAb-1.50,2\ncaf\xE9,3\n");
        QCOMPARE(cellsOf(import, "id"), u"007|Ab-1.50|caf\uFFFD");
    }
};

FLOWSIEVE_TEST(SavedFormsTest);
#include "saved_forms_test.moc"
