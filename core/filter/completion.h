// What could be typed next in a filter.
#pragma once

#include "core/filter/filter_field.h"

namespace flowsieve {

struct FilterCompletions
{
    // The part of the text that a choice replaces: the word at the cursor, or nothing.
    qsizetype position = 0;
    qsizetype length = 0;

    QStringList choices; ///< Quoted where they need it. Those that start with what was typed come first.
};

FilterCompletions completeFilter(const QString& text, qsizetype cursor, std::span<const FilterField> fields);

} // namespace flowsieve
