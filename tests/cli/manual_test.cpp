// The commands that the manual gives.
#include "tests/cli/program.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace flowsieve::test;

namespace {

QStringList manualPages()
{
    QStringList pages{"README.md"};
    for (const QString& name : QDir(FLOWSIEVE_SOURCE "/docs").entryList({"*.md"}))
        pages.append("docs/" + name);
    return pages;
}

QString textOfPage(const QString& page)
{
    return QString::fromUtf8(contentOf(FLOWSIEVE_SOURCE "/" + page)).replace("\\\n", " ");
}

} // namespace

class ManualTest : public QObject
{
    Q_OBJECT

private slots:
    /// The blocks that begin by simulating their traffic, except those of measurements, which take long.
    void examplesOnSimulatedTrafficRun_data()
    {
        QTest::addColumn<QString>("commands");
        const QRegularExpression block("```sh\n(flowsieve-cli sample [^`]*)```");
        for (const QString& page : manualPages()) {
            if (page.contains("results") || page.contains("performance"))
                continue;
            int number = 0;
            for (const auto& match : block.globalMatch(textOfPage(page).section("\n## Measured", 0, 0)))
                QTest::addRow("%s, %d", qPrintable(page), ++number) << match.captured(1);
        }
    }

    void examplesOnSimulatedTrafficRun()
    {
        QFETCH(QString, commands);
        const Scratch scratch;
        const QString path = QFileInfo(FLOWSIEVE_CLI).path() + ':' + qEnvironmentVariable("PATH");
        const Outcome outcome = runProgram(scratch.path("."), "env", {"PATH=" + path, "sh", "-ec", commands});
        QVERIFY2(outcome.status == 0, qPrintable(outcome.messages));
    }

    void everyOtherCommandHasOnlyOptionsOfItsVerb()
    {
        const QRegularExpression command(R"(^(?:\./)?flowsieve-cli (\w+)([^|\n]*))",
                                         QRegularExpression::MultilineOption);
        const QRegularExpression option(R"(--[a-z-]+)");
        QMap<QString, QString> helps;
        for (const QString& page : manualPages()) {
            for (const auto& match : command.globalMatch(textOfPage(page))) {
                QString& help = helps[match.captured(1)];
                if (help.isEmpty())
                    help = QString::fromUtf8(runCli(".", match.captured(1) + " --help").output);
                QVERIFY2(help.contains("flowsieve-cli " + match.captured(1)), qPrintable(match.captured()));
                for (const auto& given : option.globalMatch(match.captured(2))) {
                    QVERIFY2(help.contains(QRegularExpression(given.captured() + "[ ,\n]")),
                             qPrintable(page + ": " + given.captured()));
                }
            }
        }
        QCOMPARE(helps.size(), 7);
    }

    void everyLinkLeadsToAFile()
    {
        const QRegularExpression link(R"(\]\(([\w./-]+)[#)])");
        for (const QString& page : manualPages()) {
            const QDir folder = QFileInfo(FLOWSIEVE_SOURCE "/" + page).dir();
            for (const auto& match : link.globalMatch(textOfPage(page)))
                QVERIFY2(folder.exists(match.captured(1)), qPrintable(page + ": " + match.captured(1)));
        }
    }
};

FLOWSIEVE_TEST(ManualTest);
#include "manual_test.moc"
