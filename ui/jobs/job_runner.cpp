#include "ui/jobs/job_runner.h"

#include "core/base/error.h"
#include "core/base/timings.h"

#include <sys/resource.h>

#include <set>

namespace flowsieve {

namespace {

/// Lets the GUI thread go first when jobs fill every core. Threads that this one starts do so too.
void giveWayToWindow()
{
#ifdef Q_OS_LINUX // where each thread has its own niceness, and QThread's priorities do nothing
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 5);
#endif
}

} // namespace

JobRunner::~JobRunner()
{
    for (auto& [number, thread] : m_threads)
        thread.request_stop();
    m_threads.clear();
}

void JobRunner::launch(std::function<Delivery(Task&)> job)
{
    if (m_threads.contains(m_newest))
        m_threads[m_newest].request_stop();
    const quint64 number = ++m_newest;
    m_threads[number] = std::jthread([this, number, job = std::move(job)](const std::stop_token& stop) {
        giveWayToWindow();
        Stopwatch sincePosted;
        std::set<QString> stages;
        Task task(stop, [&](const Progress& progress) {
            // A stage's first report may be its only one for a long time.
            if (stages.insert(progress.stage).second || progress.loss || sincePosted.seconds() > 0.05) {
                sincePosted = {};
                postProgress(number, progress);
            }
        });
        Delivery delivery;
        bool workWasDone = false;
        try {
            delivery = job(task);
            workWasDone = true;
        } catch (const std::exception& failure) {
            delivery = [this, message = describe(failure)] { emit failed(message); };
        }
        QMetaObject::invokeMethod(
            this,
            [this, number, workWasDone, delivery = std::move(delivery)] {
                finish(number, workWasDone, delivery);
            },
            Qt::QueuedConnection);
    });
    setBusy(true);
}

void JobRunner::postProgress(quint64 number, const Progress& progress)
{
    const auto show = [this, number, progress] {
        if (number == m_newest)
            emit progressed(progress);
    };
    QMetaObject::invokeMethod(this, show, Qt::QueuedConnection);
}

void JobRunner::cancel()
{
    if (!m_busy)
        return;
    m_threads.at(m_newest++).request_stop();
    setBusy(false);
}

void JobRunner::finish(quint64 number, bool workWasDone, const Delivery& delivery)
{
    m_threads.erase(number);
    if (number == m_newest) {
        setBusy(false);
        delivery();
    } else {
        emit dropped(workWasDone);
    }
    if (m_threads.empty())
        emit settled();
}

void JobRunner::setBusy(bool busy)
{
    if (std::exchange(m_busy, busy) != busy)
        emit busyChanged(busy);
}

} // namespace flowsieve
