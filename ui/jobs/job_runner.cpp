#include "ui/jobs/job_runner.h"

#include "core/base/error.h"
#include "core/base/timings.h"

#include <sys/resource.h>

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
        std::optional<Stopwatch> sincePosted;
        Task task(stop, [&](const Progress& progress) {
            if (progress.loss || !sincePosted || sincePosted->seconds() > 0.05) {
                sincePosted.emplace();
                postProgress(number, progress);
            }
        });
        Delivery delivery;
        try {
            delivery = job(task);
        } catch (const std::exception& failure) {
            delivery = [this, message = describe(failure)] { emit failed(message); };
        }
        QMetaObject::invokeMethod(
            this, [this, number, delivery = std::move(delivery)] { finish(number, delivery); },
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

void JobRunner::finish(quint64 number, const Delivery& delivery)
{
    m_threads.erase(number);
    if (number == m_newest) {
        setBusy(false);
        delivery();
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
