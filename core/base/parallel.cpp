#include "core/base/parallel.h"

#include <QThread>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

namespace flowsieve {

namespace {

std::size_t workerCount(std::size_t jobs, int threads, Crowding crowding)
{
    const std::size_t cores = coreCount();
    const std::size_t allowed = threads > 0 ? threads : cores;
    // Five equal jobs on two cores take three rounds in turn, but two and a half when time-sliced.
    const bool timeSlice = cores > 1 && allowed >= cores && jobs < 3 * cores && jobs % cores != 0;
    return timeSlice && crowding == Crowding::IfQuicker ? jobs : std::min(jobs, allowed);
}

} // namespace

int coreCount()
{
    return QThread::idealThreadCount();
}

void parallelFor(std::size_t count, int threads, const std::function<void(std::size_t)>& job,
                 Crowding crowding)
{
    std::atomic<std::size_t> next = 0;
    std::exception_ptr failure;
    std::once_flag failed;
    const auto work = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++)
                job(index);
        } catch (...) {
            next = count;
            std::call_once(failed, [&] { failure = std::current_exception(); });
        }
    };
    {
        std::vector<std::jthread> others;
        for (std::size_t worker = 1, workers = workerCount(count, threads, crowding); worker < workers;
             ++worker)
            others.emplace_back(work);
        work();
    }
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace flowsieve
