// What people read follows the language and the locale; what scripts read does not.
#include "tests/cli/program.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace flowsieve::test;

class GermanCliTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

    /// With `variables` for its only environment.
    Outcome runWith(const QString& variables, const QString& arguments) const
    {
        return runProgram(m_scratch.path("."), "env",
                          QStringList{"-i", "HOME=" + m_scratch.path(".")} + variables.split(u' ')
                              + QStringList(FLOWSIEVE_CLI) + QProcess::splitCommand(arguments));
    }

    Outcome inGerman(const QString& arguments) const { return runWith("LANG=de_DE.UTF-8", arguments); }
    Outcome inEnglish(const QString& arguments) const { return runWith("LANG=en_US.UTF-8", arguments); }

private slots:
    void initTestCase()
    {
        QCOMPARE(inGerman("sample office --flows 1500 -o day.csv").status, 0);
        QCOMPARE(inGerman("train day.csv --detector iforest@raw --false-alarms 0.1 -o model").status, 0);
    }

    void helpAndErrorsFollowTheLocale()
    {
        VERIFY_CONTAINS(QString::fromUtf8(inGerman("score --help").output), "Aufruf:");
        VERIFY_CONTAINS(inGerman("inspect nothing.csv").messages, "Fehler: nothing.csv: Diese Datei gibt es");
        VERIFY_CONTAINS(runWith("LANG=fr_FR.UTF-8", "inspect nothing.csv").messages, "Error:");
        VERIFY_CONTAINS(runWith("LANGUAGE=fr:de LANG=fr_FR.UTF-8", "inspect nothing.csv").messages,
                        "Fehler:");
    }

    void theSettingOutweighsTheLocaleButNotLcAllC()
    {
        QVERIFY(QDir().mkpath(m_scratch.path("config/FlowSieve")));
        m_scratch.write("config/FlowSieve/window.conf", "[General]\nlanguage=de\n");
        const QString settings = "XDG_CONFIG_HOME=" + m_scratch.path("config");
        VERIFY_CONTAINS(runWith(settings + " LANG=en_US.UTF-8", "inspect nothing.csv").messages, "Fehler:");
        VERIFY_CONTAINS(runWith(settings + " LC_ALL=C", "inspect nothing.csv").messages, "Error:");
    }

    void numbersOnScreenHaveADecimalComma()
    {
        const QString told = inGerman("score model day.csv").messages;
        QVERIFY2(told.contains(QRegularExpression(R"(Fehlalarme \d+,\d)")), qPrintable(told));
    }

    void whatScriptsReadIsTheSameInBothLanguages()
    {
        for (const char* arguments :
             {"sample office --flows 1500 -o -", "inspect day.csv --json", "score model day.csv --reasons",
              "score model day.csv --reasons --format jsonl"}) {
            const QByteArray english = inEnglish(arguments).output;
            QVERIFY2(english.count('\n') > 10 && inGerman(arguments).output == english, arguments);
        }
    }

    void aReportIsGermanAndSaysSo()
    {
        QCOMPARE(inGerman("score model day.csv -o out.csv --workspace kept").status, 0);
        QCOMPARE(inGerman("report kept -o report.html").status, 0);
        const QString page = QString::fromUtf8(contentOf(m_scratch.path("report.html")));
        for (const char* part : {"<html lang=\"de\">", "Zusammenfassung", "Von 1.500 Flows"})
            VERIFY_CONTAINS(page, part);
    }
};

FLOWSIEVE_TEST(GermanCliTest);
#include "german_cli_test.moc"
