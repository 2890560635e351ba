#include "tests/window/analyst.h"

#include <QSignalSpy>

#include <semaphore>

using namespace flowsieve;
using namespace flowsieve::test;

namespace {

int runUntilCancelled(Task& task)
{
    for (;; std::this_thread::yield())
        task.check();
}

} // namespace

class JobRunnerTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyTheNewestJobsResultArrives()
    {
        JobRunner runner;
        const QSignalSpy settled(&runner, &JobRunner::settled);
        QList<int> results;
        std::binary_semaphore slowMayEnd(0);
        runner.start([&](Task&) { return slowMayEnd.acquire(), 1; }, [&](int result) { results << result; });
        runner.start([](Task&) { return 2; }, [&](int result) { results << result; });
        QVERIFY(eventually([&] { return !runner.isBusy(); }));
        slowMayEnd.release();
        QVERIFY(eventually([&] { return !settled.isEmpty(); }));
        QCOMPARE(results, QList{2});
    }

    void cancellingIsNoFailure()
    {
        JobRunner runner;
        const QSignalSpy failed(&runner, &JobRunner::failed);
        QSignalSpy settled(&runner, &JobRunner::settled);
        runner.start(runUntilCancelled, [](int) { QFAIL("a cancelled job has no result"); });
        runner.cancel();
        QVERIFY(!runner.isBusy());
        QVERIFY(settled.wait(60'000));
        QVERIFY(failed.isEmpty());
    }

    void aFailureArrivesAsItsMessage()
    {
        JobRunner runner;
        QSignalSpy failed(&runner, &JobRunner::failed);
        runner.start([](Task&) -> int { throw Error({"a.csv", 3}, "broken"); }, [](int) {});
        QVERIFY(failed.wait(60'000));
        QCOMPARE(failed.first().first(), "a.csv, line 3: broken");
    }
};

FLOWSIEVE_TEST(JobRunnerTest);
#include "job_runner_test.moc"
