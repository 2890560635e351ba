#include "core/capture/packet_decoder.h"

#include "core/capture/link_layers.h"

#include <bit>

namespace flowsieve::capture {

namespace {

/// Why a header is not all there: the capture left it out, or it was never sent.
Content lacking(const Packet& packet)
{
    return packet.frame.bytes.size() < packet.frame.wireLength ? Content::CutShort : Content::Malformed;
}

/// `stated` is 0 where the network card was still to cut the packet into segments.
void setIpBytes(Bytes bytes, std::uint32_t stated, Packet& packet)
{
    const std::size_t uncaptured = packet.frame.wireLength - packet.frame.bytes.size();
    packet.ipLength = stated > 0 ? stated : static_cast<std::uint32_t>(bytes.size() + uncaptured);
    packet.ip = bytes.first(packet.ipLength);
}

Content readTransport(std::size_t offset, Packet& packet)
{
    if (offset > packet.ipLength)
        return Content::Malformed;
    const Bytes bytes = packet.ip.from(offset);
    std::size_t header = 0;
    if (packet.piece == Packet::LaterFragment)
        return Content::Ip;
    if (hasPorts(packet.protocol)) {
        if (bytes.size() < 4)
            return lacking(packet);
        packet.source.port = bytes.u16(0);
        packet.target.port = bytes.u16(2);
        header = 8;
    }
    if (packet.protocol == IpProtocol::Tcp) {
        packet.tcpSequence = bytes.u32(4);
        packet.tcpFlags = bytes.u8(13);
        packet.tcpWindow = bytes.u16(14);
        header = std::max(20U, (bytes.u8(12) >> 4U) * 4U);
    } else if (isIcmp(packet.protocol)) {
        if (bytes.size() < 2)
            return lacking(packet);
        packet.operation = bytes.u16(0);
    }
    packet.payload = bytes.from(header);
    packet.payloadLength =
        packet.ipLength - std::uint32_t(std::min<std::size_t>(offset + header, packet.ipLength));
    return Content::Ip;
}

void readIpv4Address(Bytes bytes, std::size_t offset, Address& address)
{
    address = unspecifiedIpv4;
    qToBigEndian(bytes.u32(offset), address.bytes.end() - 4);
}

Packet::Piece pieceOf(unsigned fragmentOffset, bool moreFollow)
{
    return fragmentOffset > 0 ? Packet::LaterFragment : moreFollow ? Packet::FirstFragment : Packet::Whole;
}

Content readIpv4(Bytes bytes, Packet& packet)
{
    constexpr std::size_t shortestHeader = 20;
    const std::size_t header = std::size_t(bytes.u8(0) & 15U) * 4;
    if (bytes.size() < shortestHeader)
        return lacking(packet);
    if (bytes.u8(0) >> 4U != 4 || header < shortestHeader)
        return Content::Malformed;
    setIpBytes(bytes, bytes.u16(2), packet);
    packet.piece = pieceOf(bytes.u16(6) & 0x1fffU, bytes.u16(6) & 0x2000U);
    packet.ttl = bytes.u8(8);
    packet.protocol = IpProtocol(bytes.u8(9));
    packet.fragmentId = std::uint32_t(bytes.u8(9)) << 16U | bytes.u16(4);
    readIpv4Address(bytes, 12, packet.source.address);
    readIpv4Address(bytes, 16, packet.target.address);
    return readTransport(header, packet);
}

/// 0 if `protocol` is not an extension header.
std::size_t extensionLength(IpProtocol protocol, Bytes header)
{
    switch (protocol) {
    case IpProtocol::HopByHop:
    case IpProtocol::Routing:
    case IpProtocol::DestinationOptions:
        return (header.u8(1) + 1UL) * 8;
    case IpProtocol::Authentication:
        return (header.u8(1) + 2UL) * 4;
    case IpProtocol::Fragment:
        return 8;
    default:
        return 0;
    }
}

Content readIpv6(Bytes bytes, Packet& packet)
{
    constexpr std::uint32_t header = 40;
    if (bytes.size() < header)
        return lacking(packet);
    if (bytes.u8(0) >> 4U != 6)
        return Content::Malformed;
    packet.protocol = IpProtocol(bytes.u8(6));
    const bool isUnstated =
        bytes.u16(4) == 0 && (packet.protocol == IpProtocol::Tcp || packet.protocol == IpProtocol::HopByHop);
    setIpBytes(bytes, isUnstated ? 0 : header + bytes.u16(4), packet);
    packet.ttl = bytes.u8(7);
    packet.source.address = {bytes.array<16>(8)};
    packet.target.address = {bytes.array<16>(24)};

    std::size_t offset = header;
    while (packet.piece != Packet::LaterFragment) {
        const Bytes extension = packet.ip.from(offset);
        const std::size_t length = extensionLength(packet.protocol, extension);
        if (length == 0)
            break;
        if (extension.size() < 8)
            return lacking(packet);
        if (packet.protocol == IpProtocol::Fragment) {
            packet.piece = pieceOf(extension.u16(2) >> 3U, extension.u16(2) & 1U);
            packet.fragmentId = extension.u32(4);
        }
        packet.protocol = IpProtocol(extension.u8(0));
        offset += length;
    }
    return readTransport(offset, packet);
}

Content readArp(Bytes bytes, Packet& packet)
{
    constexpr std::uint32_t ipv4OverEthernet =
        0x0800'06'04; // the protocol, and the lengths of both addresses
    if (bytes.size() >= 28 && bytes.u32(2) == ipv4OverEthernet) {
        packet.operation = bytes.u16(6);
        readIpv4Address(bytes, 14, packet.source.address);
        readIpv4Address(bytes, 24, packet.target.address);
    }
    return Content::NotIp;
}

Content readNetwork(Cargo wrapped, Packet& packet)
{
    const Cargo cargo = unwrap(wrapped, packet);
    packet.etherType = cargo.type;
    switch (cargo.type) {
    case EtherType::Ipv4:
        return readIpv4(cargo.bytes, packet);
    case EtherType::Ipv6:
        return readIpv6(cargo.bytes, packet);
    case EtherType::Arp:
        return readArp(cargo.bytes, packet);
    default:
        return Content::NotIp;
    }
}

Cargo openGre(Bytes bytes)
{
    const std::uint16_t flags = bytes.u16(0);
    const bool hasSequence = flags & 0x1000U;
    const int optionalWords = std::popcount(flags & 0xb080U); // checksum, key, sequence and acknowledgement
    const Cargo cargo{EtherType(bytes.u16(2)), bytes.from(4 + 4 * std::size_t(optionalWords))};
    if (cargo.type == EtherType::Erspan)
        return {EtherType::Bridged, cargo.bytes.from(hasSequence ? 8 : 0)};
    return cargo;
}

std::optional<Cargo> tunnelledBy(const Packet& packet)
{
    constexpr std::uint16_t vxlanPort = 4789;
    if (!packet.isIp() || packet.piece != Packet::Whole)
        return std::nullopt;
    if (packet.protocol == IpProtocol::Udp && packet.target.port == vxlanPort && (packet.payload.u8(0) & 8U))
        return Cargo{EtherType::Bridged, packet.payload.from(8)};
    if (packet.protocol == IpProtocol::Gre)
        return openGre(packet.payload);
    if (packet.protocol == IpProtocol::Ipv4 || packet.protocol == IpProtocol::Ipv6)
        return Cargo{packet.protocol == IpProtocol::Ipv4 ? EtherType::Ipv4 : EtherType::Ipv6, packet.payload};
    return std::nullopt;
}

/// A tunnel that carries anything but a readable IP packet stays the packet.
[[gnu::noinline]] void enterTunnels(Packet& packet)
{
    constexpr int deepest = 4;
    for (int depth = 0; depth < deepest; ++depth) {
        const std::optional<Cargo> cargo = tunnelledBy(packet);
        if (!cargo)
            return;
        Packet inner{.frame = packet.frame,
                     .content = Content::Ip,
                     .sourceMac = packet.sourceMac,
                     .targetMac = packet.targetMac,
                     .vlan = packet.vlan,
                     .innerVlan = packet.innerVlan};
        if (readNetwork(*cargo, inner) != Content::Ip)
            return;
        packet = inner;
    }
}

} // namespace

// Flattened, so that the small values which the layers hand to each other stay in registers.
[[gnu::flatten]] void PacketDecoder::decode(std::span<const Frame> frames, std::vector<Packet>& packets)
{
    static constexpr Packet blank;
    packets.resize(frames.size());
    for (std::size_t index = 0; index < frames.size(); ++index) {
        Packet& packet = packets[index] = blank;
        packet.frame = frames[index];
        const std::optional<Cargo> cargo = openLink(packet.frame.link, packet.frame.bytes, packet);
        packet.content = cargo ? readNetwork(*cargo, packet) : Content::UnknownLink;
        if (tunnelledBy(packet))
            enterTunnels(packet);
        if (packet.isIp() && packet.piece != Packet::Whole)
            joinFragment(packet);
    }
}

[[gnu::noinline]] void PacketDecoder::joinFragment(Packet& packet)
{
    const DatagramKey key{packet.source.address, packet.target.address, packet.fragmentId};
    if (packet.piece == Packet::FirstFragment) {
        m_firstFragments[key] = {packet.protocol, packet.source.port, packet.target.port, packet.operation};
    } else if (const FirstFragment* first = m_firstFragments.find(key)) {
        packet.protocol = first->protocol;
        packet.source.port = first->sourcePort;
        packet.target.port = first->targetPort;
        packet.operation = first->operation;
    }
}

} // namespace flowsieve::capture
