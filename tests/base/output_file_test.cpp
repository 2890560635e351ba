#include "core/base/output_file.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace flowsieve;
using namespace flowsieve::test;

class OutputFileTest : public QObject
{
    Q_OBJECT

private slots:
    void anUnfinishedFileLeavesTheOldOne()
    {
        const Scratch scratch;
        const QString path = scratch.write("out.csv", "old");
        OutputFile(path).write("half of the new");
        QCOMPARE(contentOf(path), "old");
    }

    void refusesAnInputUnderAnotherName()
    {
        const Scratch scratch;
        const QString input = scratch.write("in.csv", "flows");
        QVERIFY(QFile::link(input, scratch.path("link.csv")));
        VERIFY_CONTAINS(errorOf([&] { OutputFile(scratch.path("link.csv"), {input}); }), "is an input");
    }

    void refusesAFileOfAnInputFolderAndAnInputThatIsYetToBeMade()
    {
        const Scratch scratch;
        const QString log = scratch.write("logs/a.csv", "flows");
        VERIFY_CONTAINS(errorOf([&] { OutputFile(log, {scratch.path("logs")}); }), "is an input");
        VERIFY_CONTAINS(errorOf([&] { OutputFile(scratch.path("new"), {scratch.path("./new")}); }),
                        "is an input");
        QCOMPARE(errorOf([&] { OutputFile(scratch.path("logs/new.csv"), {scratch.path("logs")}); }), "");
    }

    void namesAPlaceThatCannotBeWritten()
    {
        const Scratch scratch;
        VERIFY_CONTAINS(errorOf([&] { OutputFile(scratch.path("none/out.csv")); }), "none/out.csv: Cannot");
    }
};

FLOWSIEVE_TEST(OutputFileTest);
#include "output_file_test.moc"
