// Parses the CBOR of models and stages, which may come from anyone, in memory that its size bounds.
#pragma once

#include <QCborValue>

#include <optional>

namespace flowsieve {

/// Nothing if the bytes are not exactly one value, or if it has tags, more nesting or more items than any
/// model has.
std::optional<QCborValue> parseBoundedCbor(const QByteArray& bytes);

} // namespace flowsieve
