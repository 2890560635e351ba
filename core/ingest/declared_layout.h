// The formats that name their columns themselves: Zeek's #fields, ARFF's attributes, and the keys of JSON.
#pragma once

#include "core/ingest/layout.h"

namespace flowsieve {

/// Nothing if `head` is of none of them.
std::optional<Layout> declaredLayout(const TextBlock& head, const Dialects& dialects);

} // namespace flowsieve
