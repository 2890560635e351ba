#include "core/base/parallel.h"
#include "tests/support/suite.h"
#include "ui/jobs/job_runner.h"

#include <QSignalSpy>

#include <semaphore>

using namespace flowsieve;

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
        QTRY_VERIFY_WITH_TIMEOUT(!runner.isBusy(), 60'000);
        slowMayEnd.release();
        QTRY_VERIFY_WITH_TIMEOUT(!settled.isEmpty(), 60'000);
        QCOMPARE(results, QList{2});
    }

    void cancellingIsNoFailure()
    {
        JobRunner runner;
        const QSignalSpy failed(&runner, &JobRunner::failed);
        const QSignalSpy dropped(&runner, &JobRunner::dropped);
        QSignalSpy settled(&runner, &JobRunner::settled);
        runner.start(runUntilCancelled, [](int) { QFAIL("a cancelled job has no result"); });
        runner.cancel();
        QVERIFY(!runner.isBusy());
        QVERIFY(settled.wait(60'000));
        QVERIFY(failed.isEmpty());
        QCOMPARE(dropped, QList<QVariantList>{{false}});
    }

    void workThatIsCancelledTooLateIsKnownToBeDone()
    {
        JobRunner runner;
        QSignalSpy dropped(&runner, &JobRunner::dropped);
        runner.start([](Task&) { return 1; }, [](int) { QFAIL("a cancelled job has no result"); });
        runner.cancel();
        QVERIFY(dropped.wait(60'000));
        QCOMPARE(dropped, QList<QVariantList>{{true}});
    }

    void everyStageIsAnnouncedHoweverSoonItComes()
    {
        JobRunner runner;
        QStringList stages;
        connect(&runner, &JobRunner::progressed, this,
                [&](const Progress& progress) { stages << progress.stage; });
        const auto work = [](Task& task) {
            for (const char* stage : {"one", "two", "three"})
                task.part(0.3, stage).check();
            return 0;
        };
        runner.start(work, [](int) {});
        QTRY_VERIFY_WITH_TIMEOUT(!runner.isBusy(), 60'000);
        QCOMPARE(stages, (QStringList{"one", "two", "three"}));
    }

    void jobsThatReportFromManyThreadsMayBeReplacedAndLeftBehind()
    {
        const auto countTo = [](std::size_t count) {
            return [count](Task& task) {
                std::vector<std::size_t> numbers(count);
                parallelFor(count, 4, [&](std::size_t index) {
                    numbers[index] = index + 1;
                    task.report(double(index) / double(count));
                });
                return numbers;
            };
        };
        JobRunner runner;
        std::size_t newest = 0;
        for (std::size_t count = 1; count <= 200; ++count) {
            runner.start(countTo(count),
                         [&](const std::vector<std::size_t>& numbers) { newest = numbers.back(); });
            if (count % 7 == 0)
                runner.cancel();
            QCoreApplication::processEvents();
        }
        QTRY_COMPARE_WITH_TIMEOUT(newest, 200U, 60'000);
        runner.start(runUntilCancelled, [](int) { QFAIL("the runner is gone"); });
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
