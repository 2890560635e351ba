// The menu bar.
#pragma once

#include "ui/widgets/page.h"

class QMenuBar;

namespace flowsieve {

/// `pages` has one action for each page.
void addMenus(QMenuBar* bar, const Desk& desk, const QList<QAction*>& pages);

/// Light or dark, as the user last chose it.
void applyChosenAppearance();

} // namespace flowsieve
