// Times as the window shows them. Like the tables and exports, it keeps to UTC.
#pragma once

#include "core/base/tr.h"

#include <QDateTime>
#include <QLocale>
#include <QTimeZone>

#include <algorithm>

namespace flowsieve {

inline QString dayFormat()
{
    return Tr::tr("d MMM", "a day, in QDateTime's format");
}

/// `format` is QDateTime's.
inline QString utcText(double seconds, QStringView format)
{
    const auto whole = static_cast<qint64>(std::clamp(seconds, -1e14, 1e14));
    return QLocale().toString(QDateTime::fromSecsSinceEpoch(whole, QTimeZone::utc()), format);
}

inline QString dayAndTimeText(double seconds)
{
    return utcText(seconds, dayFormat() + " hh:mm:ss");
}

} // namespace flowsieve
