// A view of bytes from the network that cannot be read out of bounds: whatever lies past its end reads as 0.
#pragma once

#include <QtEndian>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace flowsieve::capture {

class Bytes
{
public:
    enum Order : std::uint8_t { BigEndian, LittleEndian };

    Bytes() = default;
    explicit Bytes(std::string_view bytes)
        : m_bytes(bytes)
    {}

    std::size_t size() const { return m_bytes.size(); }
    bool isEmpty() const { return m_bytes.empty(); }
    std::string_view text() const { return m_bytes; }

    /// These two give as much as there is.
    Bytes from(std::size_t offset) const { return Bytes(m_bytes.substr(std::min(offset, size()))); }
    Bytes first(std::size_t count) const { return Bytes(m_bytes.substr(0, count)); }

    std::uint8_t u8(std::size_t offset) const { return offset < size() ? m_bytes[offset] : 0; }
    std::uint16_t u16(std::size_t offset, Order order = BigEndian) const
    {
        return read<quint16>(offset, order);
    }
    std::uint32_t u32(std::size_t offset, Order order = BigEndian) const
    {
        return read<quint32>(offset, order);
    }
    std::uint64_t u64(std::size_t offset, Order order = BigEndian) const
    {
        return read<quint64>(offset, order);
    }

    template <std::size_t Count>
    std::array<unsigned char, Count> array(std::size_t offset) const
    {
        std::array<unsigned char, Count> copy{};
        if (offset + Count <= size())
            std::memcpy(copy.data(), &m_bytes[offset], Count);
        return copy;
    }

private:
    template <typename Number>
    Number read(std::size_t offset, Order order) const
    {
        if (offset + sizeof(Number) > size())
            return 0;
        return order == BigEndian ? qFromBigEndian<Number>(&m_bytes[offset])
                                  : qFromLittleEndian<Number>(&m_bytes[offset]);
    }

    std::string_view m_bytes;
};

} // namespace flowsieve::capture
