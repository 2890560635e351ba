#include "core/features/shown_level.h"

#include "core/capture/protocol_names.h"

namespace flowsieve {

QString shownLevel(const Field& field, const QString& level)
{
    constexpr qsizetype longest = 48; // longer than any address
    return capture::netFlowCellName(field, level)
        .value_or(level.size() > longest ? level.left(longest) + u'…' : level);
}

} // namespace flowsieve
