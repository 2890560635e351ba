// Tells the user how long a piece of work will still take, roughly, and only while its pace is steady.
#pragma once

#include <QString>

namespace flowsieve {

class TimeLeft
{
public:
    /// Such as "about 3 min left", when `done` of the work has taken `elapsedSeconds`. It counts down to a
    /// forecast, and is empty from the moment that the pace contradicts that until a new one has held.
    QString textAt(double done, double elapsedSeconds);

private:
    double m_end = 0; ///< The forecast, in seconds from the start.
    double m_forecastAt = 0;
};

} // namespace flowsieve
