// What is remembered about the user, whichever workspace is open.
#pragma once

#include <QSettings>

namespace flowsieve {

inline QSettings userSettings()
{
    return QSettings("FlowSieve", "window");
}

} // namespace flowsieve
