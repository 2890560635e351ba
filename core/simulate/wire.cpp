#include "core/simulate/wire.h"

#include "core/base/random.h"
#include "core/simulate/octets.h"

namespace flowsieve::simulate {

namespace {

constexpr quint16 ipv4Type = 0x0800;
constexpr quint16 arpType = 0x0806;
constexpr quint16 vlanType = 0x8100;
constexpr std::uint64_t broadcastMac = 0xffff'ffff'ffff;
constexpr std::size_t ipHeaderLength = 20;

bool isArpRequest(const Conversation& conversation, const SimulatedPacket& packet)
{
    return conversation.protocol == Protocol::Arp && packet.sender == Side::Client;
}

/// RFC 1071, of `bytes` and of whatever adds up to `sum`.
quint16 checksum(std::string_view bytes, std::uint64_t sum = 0)
{
    std::size_t at = 0;
    for (; at + 4 <= bytes.size(); at += 4)
        sum += qFromBigEndian<quint32>(bytes.data() + at);
    for (; at < bytes.size(); ++at)
        sum += u32(u8(bytes[at])) << (at % 2 == 0 ? 8U : 0U);
    while (sum > 0xffff)
        sum = (sum & 0xffffU) + (sum >> 16U);
    return u16(~sum);
}

class FrameBuilder
{
public:
    FrameBuilder(std::string& bytes, const Conversation& conversation, const SimulatedPacket& packet)
        : m_bytes(bytes)
        , m_conversation(conversation)
        , m_packet(packet)
        , m_from(conversation.host(packet.sender))
        , m_to(conversation.host(otherSide(packet.sender)))
    {}

    void ethernet()
    {
        const std::uint64_t target = isArpRequest(m_conversation, m_packet) ? broadcastMac : m_to.mac;
        const quint16 type = m_conversation.protocol == Protocol::Arp ? arpType : ipv4Type;
        appendFields(m_bytes, u16(target >> 32U), u32(target), u16(m_from.mac >> 32U), u32(m_from.mac),
                     m_conversation.vlan == 0 ? type : vlanType);
        if (m_conversation.vlan != 0)
            appendFields(m_bytes, m_conversation.vlan, type);
    }

    void arp()
    {
        const std::uint64_t target = fromClient() ? 0 : m_to.mac;
        appendFields(m_bytes, u16(1), ipv4Type, u8(6), u8(4), u16(fromClient() ? 1 : 2),
                     u16(m_from.mac >> 32U), u32(m_from.mac), m_from.address, u16(target >> 32U), u32(target),
                     m_to.address);
    }

    void ip()
    {
        constexpr quint16 dontFragment = 0x4000;
        const Protocol protocol = m_conversation.protocol;
        const std::size_t start = m_bytes.size();
        appendFields(m_bytes, u8(0x45), u8(0), u16(0), u16(m_packet.time.count()), dontFragment, m_from.ttl,
                     u8(protocol), u16(0), m_from.address, m_to.address);
        const std::size_t inner = m_bytes.size();
        const std::size_t checksumAt = protocol == Protocol::Tcp   ? tcp()
                                       : protocol == Protocol::Udp ? udp()
                                                                   : icmp();
        const std::size_t innerLength = m_bytes.size() - inner + m_packet.payloadLength;
        if (m_packet.openingLength > 0)
            m_bytes.append(m_conversation.openings, m_packet.openingAt, m_packet.openingLength);

        const std::string_view all = m_bytes;
        const std::uint64_t pseudoHeader =
            std::uint64_t{m_from.address} + m_to.address + u8(protocol) + innerLength;
        const quint16 sum = checksum(all.substr(inner), protocol == Protocol::Icmp ? 0 : pseudoHeader);
        qToBigEndian(sum == 0 && protocol == Protocol::Udp ? u16(0xffff) : sum, &m_bytes[inner + checksumAt]);
        qToBigEndian(u16(ipHeaderLength + innerLength), &m_bytes[start + 2]);
        qToBigEndian(checksum(all.substr(start, ipHeaderLength)), &m_bytes[start + 10]);
    }

private:
    bool fromClient() const { return m_packet.sender == Side::Client; }

    quint32 ports() const
    {
        const quint32 client = m_conversation.clientPort;
        const quint32 server = m_conversation.serverPort;
        return fromClient() ? client << 16U | server : server << 16U | client;
    }

    quint32 initialSequence(const Host& host) const
    {
        return u32(mix(host.address, m_conversation.clientPort));
    }

    // Each of these three returns where in its header the checksum goes.

    std::size_t tcp()
    {
        constexpr quint32 segmentSize = 0x0204'05b4;
        constexpr quint32 windowScale = 0x0103'0307;
        constexpr quint16 selectiveAcks = 0x0402;
        constexpr quint16 timestampsFollow = 0x080a;
        constexpr quint16 padding = 0x0101;

        const std::uint8_t flags = m_packet.flags;
        const bool opens = (flags & tcp::syn) != 0;
        const bool acknowledges = (flags & tcp::ack) != 0;
        const bool stamped = m_conversation.hasTimestamps(flags);
        const int length = opens ? (stamped ? 40 : 32) : (stamped ? 32 : 20);
        appendFields(m_bytes, ports(), initialSequence(m_from) + m_packet.sequence,
                     acknowledges ? initialSequence(m_to) + m_packet.acknowledged : 0, u8(length * 4), flags,
                     u16((flags & tcp::rst) != 0 ? 0 : m_from.window), u32(0));
        if (opens)
            appendFields(m_bytes, segmentSize, windowScale);
        if (stamped) {
            const auto ticks = u32(m_packet.time.count() / 1000);
            appendFields(m_bytes, opens ? selectiveAcks : padding, timestampsFollow, m_from.address + ticks,
                         acknowledges ? m_to.address + u32((m_packet.time - m_from.delay).count() / 1000)
                                      : 0);
        } else if (opens) {
            appendFields(m_bytes, padding, selectiveAcks);
        }
        return 16;
    }

    std::size_t udp()
    {
        appendFields(m_bytes, ports(), u16(8 + m_packet.payloadLength), u16(0));
        return 6;
    }

    std::size_t icmp()
    {
        constexpr quint8 echoRequest = 8;
        appendFields(m_bytes, fromClient() ? echoRequest : u8(0), u8(0), u16(0), m_conversation.clientPort,
                     u16(m_packet.sequence + 1));
        return 2;
    }

    std::string& m_bytes;
    const Conversation& m_conversation;
    const SimulatedPacket& m_packet;
    const Host& m_from;
    const Host& m_to;
};

} // namespace

std::uint32_t writeFrame(std::string& bytes, const Conversation& conversation, const SimulatedPacket& packet)
{
    bytes.clear();
    FrameBuilder frame(bytes, conversation, packet);
    frame.ethernet();
    conversation.protocol == Protocol::Arp ? frame.arp() : frame.ip();
    return u32(bytes.size() + packet.payloadLength - packet.openingLength);
}

bool isForEveryone(const Conversation& conversation, const SimulatedPacket& packet)
{
    const bool isMulticast = conversation.host(otherSide(packet.sender)).address >> 28U == 0xe;
    return isMulticast || isArpRequest(conversation, packet);
}

} // namespace flowsieve::simulate
