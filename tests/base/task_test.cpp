#include "core/base/parallel.h"
#include "core/base/task.h"
#include "tests/support/suite.h"

#include <algorithm>

using namespace flowsieve;

class TaskTest : public QObject
{
    Q_OBJECT

private slots:
    void nestedPartsAddUp()
    {
        Progress last;
        Task task({}, [&](const Progress& progress) { last = progress; });
        task.part(0.2).report(0.5);
        Task second = task.part(0.8, "second");
        second.part(0.5).report(0.5);
        QCOMPARE(last.done, 0.2 + 0.8 * 0.25);
        QCOMPARE(last.stage, "second");
    }

    void progressFromManyThreadsOnlyRises()
    {
        std::vector<double> seen;
        Task task({}, [&](const Progress& progress) { seen.push_back(progress.done); });
        parallelFor(8, 4, [&](std::size_t) {
            Task part = task.part(1.0 / 8);
            for (int step = 1; step <= 100; ++step)
                part.report(step / 100.0);
        });
        QVERIFY(std::ranges::is_sorted(seen));
        VERIFY_NEAR(seen.back(), 1, 1e-9);
    }

    void cancellingReachesEveryPart()
    {
        std::stop_source stop;
        Task task(stop.get_token());
        const Task part = task.part(1);
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, part.check());
    }

    void aFailedJobIsThrownToTheCaller()
    {
        const auto job = [](std::size_t index) {
            if (index == 3)
                throw Error("job 3");
        };
        QCOMPARE(test::errorOf([&] { parallelFor(100, 2, job); }), "job 3");
    }
};

FLOWSIEVE_TEST(TaskTest);
#include "task_test.moc"
