#include "core/base/task.h"

#include <algorithm>

namespace flowsieve {

Task::Task(std::stop_token stop, ProgressCallback callback)
    : m_stop(std::move(stop))
    , m_callback(std::move(callback))
{}

Task::Task(Task& parent, double share, const QString& stage)
    : m_parent(&parent)
    , m_root(parent.m_root)
    , m_stop(parent.m_stop)
    , m_stage(stage.isEmpty() ? parent.m_stage : stage)
    , m_share(share)
    , m_curve(parent.m_curve)
{
    if (!stage.isEmpty())
        report(0);
}

Task::~Task()
{
    const std::scoped_lock lock(m_root->m_mutex);
    advanceTo(1);
}

Task Task::part(double share, const QString& stage)
{
    return {*this, share, stage};
}

void Task::report(double done, std::optional<LossPoint> loss)
{
    check();
    if (loss)
        loss->curve = m_curve;
    const std::scoped_lock lock(m_root->m_mutex);
    advanceTo(done);
    if (m_root->m_callback)
        m_root->m_callback({m_stage, m_root->m_done, loss});
}

void Task::check() const
{
    if (m_stop.stop_requested())
        throw Cancelled();
}

void Task::advanceTo(double done)
{
    const double gain = std::clamp(done, m_done, 1.0) - m_done;
    m_done = std::min(m_done + gain, 1.0);
    if (m_parent)
        m_parent->advanceTo(m_parent->m_done + gain * m_share);
}

} // namespace flowsieve
