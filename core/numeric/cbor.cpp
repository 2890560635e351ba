#include "core/numeric/cbor.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QtEndian>

#include <algorithm>
#include <cmath>
#include <utility>

namespace flowsieve {

void expectIntact(bool condition)
{
    if (!condition)
        throw Error(Tr::tr("The model is damaged: its parts do not fit together. Train it again."));
}

QCborValue toCbor(std::span<const float> values)
{
    QByteArray bytes(static_cast<qsizetype>(values.size_bytes()), Qt::Uninitialized);
    if (!values.empty())
        qToLittleEndian<float>(values.data(), std::ssize(values), bytes.data());
    return bytes;
}

QCborValue toCbor(std::span<const std::uint8_t> bytes)
{
    return QByteArrayView(bytes.data(), std::ssize(bytes)).toByteArray();
}

QCborValue toCbor(const Matrix& matrix)
{
    return QCborMap{{"columns", static_cast<qint64>(matrix.columns())}, {"values", toCbor(matrix.values())}};
}

double numberFrom(const QCborValue& value)
{
    const double number = value.toDouble(qQNaN());
    expectIntact(std::isfinite(number));
    return number;
}

std::size_t countFrom(const QCborValue& value, std::size_t lowest, std::size_t highest)
{
    const qint64 count = value.isInteger() ? value.toInteger() : -1;
    expectIntact(std::cmp_greater_equal(count, lowest) && std::cmp_less_equal(count, highest));
    return count;
}

std::vector<float> floatsFrom(const QCborValue& value)
{
    const QByteArray bytes = value.toByteArray();
    expectIntact(value.isByteArray() && bytes.size() % sizeof(float) == 0);
    std::vector<float> values(bytes.size() / sizeof(float));
    if (!values.empty())
        qFromLittleEndian<float>(bytes.data(), std::ssize(values), values.data());
    expectIntact(std::ranges::all_of(values, [](float number) { return std::isfinite(number); }));
    return values;
}

std::vector<float> floatsFrom(const QCborValue& value, std::size_t count)
{
    std::vector<float> values = floatsFrom(value);
    expectIntact(values.size() == count);
    return values;
}

std::vector<std::uint8_t> bytesFrom(const QCborValue& value)
{
    expectIntact(value.isByteArray());
    const QByteArray bytes = value.toByteArray();
    return {bytes.begin(), bytes.end()};
}

Matrix matrixFrom(const QCborValue& value)
{
    const std::size_t columns = countFrom(value["columns"], 1, widestSavedRow);
    std::vector<float> values = floatsFrom(value["values"]);
    expectIntact(!values.empty() && values.size() % columns == 0);
    const std::size_t rows = values.size() / columns;
    return {rows, columns, std::move(values)};
}

Matrix matrixFrom(const QCborValue& value, std::size_t columns)
{
    Matrix matrix = matrixFrom(value);
    expectIntact(matrix.columns() == columns);
    return matrix;
}

} // namespace flowsieve
