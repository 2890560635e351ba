// The look of a list that navigates.
#pragma once

class QListView;

namespace flowsieve {

/// Makes `list` frameless, with roomy, rounded rows. What follows a line break in an item's text is shown
/// beneath it, muted. The list's size hint follows its rows.
void styleAsSidebar(QListView* list);

} // namespace flowsieve
