// Builds the bytes of network headers and messages.
#pragma once

#include <QtEndian>

#include <array>
#include <concepts>
#include <string>

namespace flowsieve::simulate {

// The width of a field is that of its type.
constexpr quint8 u8(auto value)
{
    return static_cast<quint8>(value);
}
constexpr quint16 u16(auto value)
{
    return static_cast<quint16>(value);
}
constexpr quint32 u32(auto value)
{
    return static_cast<quint32>(value);
}

/// Appends the fields in network byte order.
template <std::unsigned_integral... Fields>
void appendFields(std::string& bytes, Fields... fields)
{
    std::array<char, (sizeof(Fields) + ...)> packed;
    char* at = packed.data();
    ((qToBigEndian(fields, at), at += sizeof(Fields)), ...);
    bytes.append(packed.data(), packed.size());
}

template <std::unsigned_integral... Fields>
std::string octets(Fields... fields)
{
    std::string bytes;
    appendFields(bytes, fields...);
    return bytes;
}

} // namespace flowsieve::simulate
