// A cell of text as it stands in a sentence or a title.
#pragma once

#include "core/table/field.h"

namespace flowsieve {

/// The name of a code, such as "TCP" for 6. Any other level as it is, but cut short if it is long.
QString shownLevel(const Field& field, const QString& level);

} // namespace flowsieve
