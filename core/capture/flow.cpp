#include "core/capture/flow.h"

namespace flowsieve::capture {

namespace {

Bytes afterDnsName(Bytes bytes)
{
    constexpr std::uint8_t pointer = 0xc0;
    while (bytes.u8(0) != 0 && bytes.u8(0) < pointer)
        bytes = bytes.from(1 + bytes.u8(0));
    return bytes.from(bytes.u8(0) == 0 ? 1 : 2);
}

void readDns(Bytes message, DnsSummary& dns)
{
    constexpr std::uint16_t addressRecord = 1;
    Bytes rest = message.from(12);
    for (int questions = message.u16(4); questions > 0 && !rest.isEmpty(); --questions) {
        rest = afterDnsName(rest);
        if (dns.type == 0 && rest.size() >= 2)
            dns = {message.u16(0), rest.u16(0)};
        rest = rest.from(4);
    }
    for (int answers = message.u16(6); answers > 0 && !rest.isEmpty() && dns.answerTtl == 0; --answers) {
        rest = afterDnsName(rest);
        if (rest.u16(0) == addressRecord)
            dns.answerTtl = rest.u32(4);
        rest = rest.from(10 + rest.u16(8));
    }
}

void readFtpReply(Bytes reply, std::uint16_t& code)
{
    const std::string_view digits = reply.first(3).text();
    if ((reply.u8(3) == ' ' || reply.u8(3) == '-') && digits.find_first_not_of("0123456789") == digits.npos)
        code = std::uint16_t(100 * (digits[0] - '0') + 10 * (digits[1] - '0') + (digits[2] - '0'));
}

void addTo(Direction& direction, const Packet& packet, bool isRetransmission)
{
    const Nanoseconds time = packet.frame.time;
    direction.first = direction.packets == 0 ? time : std::min(direction.first, time);
    direction.last = std::max(direction.last, time);
    direction.bytes += packet.ipLength;
    direction.packets += 1;
    direction.retransmittedBytes += isRetransmission ? packet.ipLength : 0;
    direction.retransmittedPackets += isRetransmission;
    direction.largestWindow = std::max(direction.largestWindow, packet.tcpWindow);
    direction.tcpFlags |= packet.tcpFlags;
}

} // namespace

Flow Flow::startedBy(const Packet& packet, const ConversationKey& key, bool sourceIsLower)
{
    return {.key = key,
            .sourceIsLower = sourceIsLower,
            .marking = packet.marking,
            .file = packet.frame.file,
            .firstFrame = packet.frame.number,
            .first = packet.frame.time,
            .last = packet.frame.time,
            .icmpTypeAndCode = std::uint16_t(std::max(packet.operation, 0))};
}

void Flow::add(const Packet& packet, bool fromSource, bool isRetransmission)
{
    constexpr std::uint16_t ftpPort = 21;
    constexpr std::uint16_t dnsPort = 53;
    constexpr std::uint16_t multicastDnsPort = 5353;
    constexpr std::uint16_t llmnrPort = 5355;

    addTo(fromSource ? in : out, packet, isRetransmission);
    first = std::min(first, packet.frame.time);
    last = std::max(last, packet.frame.time);
    const std::uint32_t length = packet.ipLength;
    if (length <= 1514)
        ++packetsBySize[(length > 128) + (length > 256) + (length > 512) + (length > 1024)];
    shortest = std::min(shortest, length);
    longest = std::max(longest, length);
    leastTtl = std::min(leastTtl, packet.ttl);
    greatestTtl = std::max(greatestTtl, packet.ttl);

    // A flow is an attack if any packet is, and benign only if all are.
    if (marking.label != Label::Attack && packet.marking.label != Label::Benign)
        marking = packet.marking;

    const bool isTcp = packet.protocol == IpProtocol::Tcp;
    if (packet.usesPort(dnsPort) || packet.target.port == multicastDnsPort || packet.target.port == llmnrPort)
        readDns(packet.payload.from(isTcp ? 2 : 0), dns);
    else if (isTcp && packet.source.port == ftpPort)
        readFtpReply(packet.payload, ftpReplyCode);
}

} // namespace flowsieve::capture
