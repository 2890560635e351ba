// Words that stand for numbers: protocols as IANA and common flow logs spell them, labels, yes and no.
#pragma once

#include "core/filter/filter_field.h"

#include <string_view>

namespace flowsieve::filtering {

struct NamedNumber
{
    std::string_view name; ///< In lower case.
    int number;
};

/// A number may have several names; the usual one comes first.
std::span<const NamedNumber> namedNumbersOf(const FilterField& field);

} // namespace flowsieve::filtering
