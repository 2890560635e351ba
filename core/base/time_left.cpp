#include "core/base/time_left.h"

#include "core/base/tr.h"

#include <algorithm>
#include <cmath>

namespace flowsieve {

namespace {

QString roundedTimeLeft(double seconds)
{
    if (seconds < 7.5)
        return Tr::tr("a few seconds left");
    if (seconds < 55)
        return Tr::tr("about %1 s left").arg(10 * std::lround(seconds / 10));
    const double minutes = seconds / 60;
    if (minutes < 90)
        return Tr::tr("about %1 min left")
            .arg(minutes < 10 ? std::lround(minutes) : 5 * std::lround(minutes / 5));
    return Tr::tr("about %1 h left").arg(std::lround(minutes / 60));
}

} // namespace

QString TimeLeft::textAt(double done, double elapsedSeconds)
{
    constexpr double leastDone = 0.15; // the first stage of a training says little about the others
    if (done < leastDone)
        return {};
    const double end = elapsedSeconds / done;
    const double tolerance = 2 + (m_end - elapsedSeconds) / 4;
    if (m_end == 0 || std::abs(end - m_end) > tolerance) {
        m_end = end;
        m_forecastAt = elapsedSeconds;
    }
    const bool hasHeld = elapsedSeconds - m_forecastAt >= std::clamp(m_forecastAt / 3, 3.0, 30.0);
    return hasHeld ? roundedTimeLeft(m_end - elapsedSeconds) : QString();
}

} // namespace flowsieve
