// Numbers in saved models: little-endian arrays inside CBOR, checked as they are read.
#pragma once

#include "core/numeric/matrix.h"

#include <QCborArray>
#include <QCborMap>

namespace flowsieve {

/// Room for a thousand categories with all their levels.
inline constexpr std::size_t widestSavedRow = 1 << 18;

/// Throws the Error for a damaged model unless `condition` holds.
void expectIntact(bool condition);

QCborValue toCbor(std::span<const float> values);
QCborValue toCbor(std::span<const std::uint8_t> bytes);
QCborValue toCbor(const Matrix& matrix);

// These accept only finite numbers, and only the size that is asked for.
double numberFrom(const QCborValue& value);
std::size_t countFrom(const QCborValue& value, std::size_t lowest, std::size_t highest);
std::vector<float> floatsFrom(const QCborValue& value);
std::vector<float> floatsFrom(const QCborValue& value, std::size_t count);
std::vector<std::uint8_t> bytesFrom(const QCborValue& value);
Matrix matrixFrom(const QCborValue& value);
Matrix matrixFrom(const QCborValue& value, std::size_t columns);

} // namespace flowsieve
