#include "core/model/bounded_cbor.h"

#include <QCborStreamReader>

namespace flowsieve {

namespace {

constexpr int deepestCbor = 16;

/// An item of one byte can take a hundred once it is parsed. Arrays of numbers are single items.
constexpr qint64 mostCborItems = 4'000'000;

bool skipsPlainValue(QCborStreamReader& reader, int depth, qint64& items)
{
    if (!reader.isValid() || reader.isTag() || depth > deepestCbor || ++items > mostCborItems)
        return false;
    if (!reader.isContainer())
        return reader.next();
    if (!reader.isLengthKnown() || !reader.enterContainer())
        return false;
    while (reader.hasNext()) {
        if (!skipsPlainValue(reader, depth + 1, items))
            return false;
    }
    return reader.lastError() == QCborError::NoError && reader.leaveContainer();
}

} // namespace

std::optional<QCborValue> parseBoundedCbor(const QByteArray& bytes)
{
    QCborStreamReader reader(bytes);
    if (qint64 items = 0; !skipsPlainValue(reader, 1, items) || reader.currentOffset() != bytes.size())
        return std::nullopt;
    // After an error, Qt hands back what it had so far, in which a map may have a key without a value.
    QCborParserError parsing;
    const QCborValue value = QCborValue::fromCbor(bytes, &parsing);
    return parsing.error == QCborError::NoError ? std::optional(value) : std::nullopt;
}

} // namespace flowsieve
