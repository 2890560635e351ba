// How long work reports its progress and learns that it has been cancelled.
#pragma once

#include <QString>

#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>

namespace flowsieve {

/// Thrown through the work when the user cancels it.
struct Cancelled : std::exception
{
    const char* what() const noexcept override { return "cancelled"; }
};

/// One point of a network's training curve.
struct LossPoint
{
    int curve = 0; ///< Networks that train side by side have one curve each.
    int epoch = 0;
    double loss = 0;
};

struct Progress
{
    QString stage;
    double done = 0; ///< Share of the whole work, from 0 to 1.
    std::optional<LossPoint> loss;
};

/// Called from worker threads, one call at a time.
using ProgressCallback = std::function<void(const Progress&)>;

/// A piece of work. Its parts may run on different threads, and add up to the progress of the whole.
class Task
{
    Q_DISABLE_COPY_MOVE(Task)

public:
    explicit Task(std::stop_token stop = {}, ProgressCallback callback = {});
    ~Task();

    /// A part that makes up `share` of this task, and counts as done once it is destroyed.
    [[nodiscard]] Task part(double share, const QString& stage = {});

    /// Reports that `done` of this task is finished. Throws Cancelled like check().
    void report(double done, std::optional<LossPoint> loss = {});

    /// Throws Cancelled if the user has asked to stop. Cheap enough for inner loops.
    void check() const;

    std::stop_token stopToken() const { return m_stop; }

    /// Which curve the loss points of this task and its later parts belong to.
    void setCurve(int curve) { m_curve = curve; }

private:
    Task(Task& parent, double share, const QString& stage);
    void advanceTo(double done);

    Task* m_parent = nullptr;
    Task* m_root = this;
    std::stop_token m_stop;
    QString m_stage;
    double m_share = 1;
    double m_done = 0;
    int m_curve = 0;

    // Used in the root alone.
    ProgressCallback m_callback;
    std::mutex m_mutex;
};

} // namespace flowsieve
