// Where the time of a piece of work went.
#pragma once

#include <QJsonObject>
#include <QString>

#include <chrono>
#include <map>
#include <mutex>

namespace flowsieve {

class Stopwatch
{
public:
    double seconds() const { return std::chrono::duration<double>(Clock::now() - m_start).count(); }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point m_start = Clock::now();
};

/// A clock for jobs that run side by side. It goes at 1/n of real time while n of them run, so the times that
/// they measure add up to the time that the user waited.
class SharedClock
{
public:
    class Job
    {
        Q_DISABLE_COPY_MOVE(Job)

    public:
        explicit Job(SharedClock& clock);
        ~Job();

        double seconds() const { return m_clock.advance(0); }

    private:
        SharedClock& m_clock;
    };

private:
    double advance(int jobsStarted);

    std::mutex m_mutex;
    Stopwatch m_sinceAdvance;
    double m_seconds = 0;
    int m_jobs = 0;
};

/// Seconds by stage, such as "ae.fit".
struct Timings
{
    std::map<QString, double> seconds;

    void add(const Timings& other);

    QJsonObject toJson() const;
    static Timings fromJson(const QJsonObject& json);
};

} // namespace flowsieve
