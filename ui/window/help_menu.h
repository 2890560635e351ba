// The Help menu: the terms that the window uses, its keys, and the About box with the licences.
#pragma once

class QMenu;

namespace flowsieve {

void addHelpTo(QMenu* menu);

} // namespace flowsieve
