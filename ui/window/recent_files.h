// The files of the data sets that were last worked on, in any workspace.
#pragma once

#include "ui/widgets/page.h"

class QMenu;

namespace flowsieve {

/// Notes the files of each data set that is chosen from now on, and offers those that still exist in `menu`.
void keepRecentFilesIn(QMenu* menu, const Desk& desk);

} // namespace flowsieve
