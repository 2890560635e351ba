#include "core/base/timings.h"

#include <cmath>
#include <utility>

namespace flowsieve {

SharedClock::Job::Job(SharedClock& clock)
    : m_clock(clock)
{
    m_clock.advance(1);
}

SharedClock::Job::~Job()
{
    m_clock.advance(-1);
}

double SharedClock::advance(int jobsStarted)
{
    const std::scoped_lock lock(m_mutex);
    m_seconds += std::exchange(m_sinceAdvance, {}).seconds() / std::max(m_jobs, 1);
    m_jobs += jobsStarted;
    return m_seconds;
}

void Timings::add(const Timings& other)
{
    for (const auto& [stage, time] : other.seconds)
        seconds[stage] += time;
}

QJsonObject Timings::toJson() const
{
    QJsonObject json;
    for (const auto& [stage, time] : seconds)
        json[stage] = std::round(time * 1e4) / 1e4;
    return json;
}

Timings Timings::fromJson(const QJsonObject& json)
{
    Timings timings;
    for (auto stage = json.begin(); stage != json.end(); ++stage)
        timings.seconds[stage.key()] = stage->toDouble();
    return timings;
}

} // namespace flowsieve
