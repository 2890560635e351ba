#include "core/capture/messages.h"

namespace flowsieve::capture {

namespace {

bool isWellFormedSomeIp(Bytes header)
{
    constexpr std::uint8_t version = 1;
    constexpr std::uint8_t highestReturnCode = 0x5e;
    constexpr unsigned segmentAndAcknowledgementBits = 0x60;
    const unsigned type = header.u8(14) & ~segmentAndAcknowledgementBits;
    return header.u32(4) >= 8 && header.u8(12) == version && (type <= 2 || type == 0x80 || type == 0x81)
           && header.u8(15) <= highestReturnCode;
}

enum ModbusFunction {
    ReadCoils = 1,
    ReadInputRegisters = 4,
    WriteCoil = 5,
    WriteRegister = 6,
    WriteCoils = 15,
    WriteRegisters = 16,
    MaskWriteRegister = 22,
    ReadAndWriteRegisters = 23,
};

} // namespace

std::vector<SomeIpMessage> someIpMessagesIn(const Packet& packet, bool isOnNamedPort)
{
    constexpr std::size_t headerLength = 16;
    constexpr std::uint32_t cookieMask = 0xffff7fff; // marks where messages start in a TCP stream
    constexpr std::uint32_t cookie = 0xffff0000;
    if (!packet.carries(IpProtocol::Udp) && !packet.carries(IpProtocol::Tcp))
        return {};

    std::vector<SomeIpMessage> messages;
    std::size_t offset = 0;
    for (; offset + headerLength <= packet.payload.size(); offset += 8UL + packet.payload.u32(offset + 4)) {
        const Bytes header = packet.payload.from(offset);
        if (!isOnNamedPort && !isWellFormedSomeIp(header))
            return {};
        if ((header.u32(0) & cookieMask) != cookie)
            messages.push_back({header.u16(0), header.u16(2), header.u8(14), header.u8(15), header.u32(8)});
    }
    // One message that is longer than its packet could be anything.
    const bool isCutByCapture = packet.payload.size() < packet.payloadLength && offset < packet.payloadLength;
    const bool fits = offset == packet.payloadLength || isCutByCapture || messages.size() > 1;
    return fits || isOnNamedPort ? messages : std::vector<SomeIpMessage>();
}

std::optional<ModbusMessage> modbusMessageIn(const Packet& packet)
{
    constexpr std::uint16_t port = 502;
    const Bytes bytes = packet.payload;
    if (!packet.usesPort(port) || bytes.size() < 8 || bytes.u16(2) != 0)
        return std::nullopt;

    const int function = bytes.u8(7) & 0x7f;
    ModbusMessage message{.unit = bytes.u8(6),
                          .function = function,
                          .transaction = bytes.u16(0),
                          .isRequest = packet.target.port == port};
    const bool reads =
        (function >= ReadCoils && function <= ReadInputRegisters) || function == ReadAndWriteRegisters;
    const bool writesOne =
        function == WriteCoil || function == WriteRegister || function == MaskWriteRegister;
    const bool writesMany = function == WriteCoils || function == WriteRegisters;
    if (bytes.u8(7) != function) {
        message.exception = bytes.u8(8);
    } else if (bytes.size() >= 12 && (writesOne || writesMany || (reads && message.isRequest))) {
        message.address = bytes.u16(8);
        message.quantity = writesOne ? 1 : bytes.u16(10);
    }
    return message;
}

std::optional<S7Message> s7MessageIn(const Packet& packet)
{
    constexpr std::uint16_t port = 102;
    constexpr std::uint8_t tpktVersion = 3;
    constexpr std::uint8_t cotpData = 0xf0;
    constexpr std::uint8_t protocolId = 0x32;
    constexpr int userData = 7;
    const Bytes bytes = packet.payload.from(5 + packet.payload.u8(4));
    if (!packet.usesPort(port) || packet.payload.u8(0) != tpktVersion || packet.payload.u8(5) != cotpData
        || bytes.size() < 10 || bytes.u8(0) != protocolId)
        return std::nullopt;

    S7Message message{.type = bytes.u8(1), .reference = bytes.u16(4)};
    const bool hasErrorCode = message.type == 2 || message.type == 3;
    const Bytes parameters = bytes.from(hasErrorCode ? 12 : 10).first(bytes.u16(6));
    if (!parameters.isEmpty())
        message.function = message.type == userData ? parameters.u16(5) & 0x0fff : parameters.u8(0);
    return message;
}

} // namespace flowsieve::capture
