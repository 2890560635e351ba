#include "tests/cli/program.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace flowsieve::test;

class SelfDescriptionTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

    QByteArray outputOf(const QString& arguments) const
    {
        return runCli(m_scratch.path("."), arguments).output;
    }

    /// What bash offers for the last word of a line.
    QString offersFor(const QString& line) const
    {
        const QString script = R"(. ./bash; COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
            _flowsieve_cli "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[*]} ")";
        return runProgram(m_scratch.path("."), "bash", QStringList{"-c", script, "-"} + line.split(u' '))
            .output;
    }

private slots:
    void initTestCase() { m_scratch.write("bash", outputOf("describe bash")); }

    void bashCompletesVerbsOptionsAndChoicesAndLeavesFilesToTheShell()
    {
        QCOMPARE(offersFor("flowsieve-cli s").trimmed(), "score sample");
        QCOMPARE(offersFor("flowsieve-cli train a.csv --fal").trimmed(), "--false-alarms");
        QCOMPARE(offersFor("flowsieve-cli train --preset p").trimmed(), "paper");
        QCOMPARE(offersFor("flowsieve-cli sample ").trimmed(), "office cabin");
        QCOMPARE(offersFor("flowsieve-cli score ").trimmed(), "");
    }

    void everyOptionOfTheHelpIsInTheManualAndBothCompletions()
    {
        const QString manual = QString(outputOf("describe man")).remove(u'\\');
        const QString zsh = outputOf("describe zsh");
        const QRegularExpression declared("^  (?:-\\w,)?(--[\\w-]+)", QRegularExpression::MultilineOption);
        int count = 0;
        for (const QString verb : {"inspect", "evaluate", "train", "score", "convert", "report", "sample"}) {
            const QString section = manual.section(".SH " + verb.toUpper(), 1).section(".SH", 0, 0);
            const QString offers = offersFor("flowsieve-cli " + verb + " -");
            for (const QRegularExpressionMatch& option :
                 declared.globalMatch(QString(outputOf(verb + " --help")))) {
                VERIFY_CONTAINS(section, option.captured(1));
                VERIFY_CONTAINS(offers, option.captured(1) + u' ');
                VERIFY_CONTAINS(zsh.section(verb + ") _arguments", 1).section(";;", 0, 0),
                                option.captured(1) + u'[');
                ++count;
            }
        }
        QVERIFY(count > 100);
    }
};

FLOWSIEVE_TEST(SelfDescriptionTest);
#include "self_description_test.moc"
