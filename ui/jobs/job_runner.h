// Runs work off the GUI thread. Each job gets a number, and only the newest job's progress and result arrive.
#pragma once

#include "core/base/task.h"

#include <QObject>

#include <map>
#include <thread>

namespace flowsieve {

class JobRunner : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Cancels, and waits for the threads.
    ~JobRunner() override;

    /// Cancels the job before. Calls work(Task&) on a new thread, and then done(result) on this one.
    /// `work` must own everything that it uses.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        launch([work = std::move(work), done = std::move(done)](Task& task) mutable -> Delivery {
            return [result = work(task), done = std::move(done)]() mutable { done(std::move(result)); };
        });
    }

    /// Returns at once; the thread ends by itself.
    void cancel();

    bool isBusy() const { return m_busy; }

signals:
    void busyChanged(bool busy);
    void progressed(const flowsieve::Progress& progress);
    void failed(const QString& message);

    /// The thread of a job that was cancelled or replaced has ended. It may have noticed that too late to
    /// stop.
    void dropped(bool workWasDone);

    /// The last thread has ended, whether its job was done, failed or cancelled.
    void settled();

private:
    using Delivery = std::function<void()>;

    void launch(std::function<Delivery(Task&)> job);
    void postProgress(quint64 number, const Progress& progress);
    void finish(quint64 number, bool workWasDone, const Delivery& delivery);
    void setBusy(bool busy);

    quint64 m_newest = 0;
    bool m_busy = false;
    std::map<quint64, std::jthread> m_threads;
};

} // namespace flowsieve
