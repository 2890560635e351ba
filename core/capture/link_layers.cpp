#include "core/capture/link_layers.h"

namespace flowsieve::capture {

namespace {

Cargo byIpVersion(Bytes bytes)
{
    return {bytes.u8(0) >> 4U == 6 ? EtherType::Ipv6 : EtherType::Ipv4, bytes};
}

/// The two bytes at `offset` hold a type or, in IEEE 802.3, a length.
Cargo afterType(Bytes bytes, std::size_t offset)
{
    constexpr std::uint16_t longestLength = 1500;
    if (bytes.size() < offset + 2)
        return {};
    const std::uint16_t type = bytes.u16(offset);
    return {type > longestLength ? EtherType(type) : EtherType::Llc, bytes.from(offset + 2)};
}

Cargo openPpp(Bytes bytes)
{
    constexpr std::uint16_t addressAndControl = 0xff03;
    if (bytes.u16(0) == addressAndControl)
        bytes = bytes.from(2);
    const bool isShort = bytes.u8(0) & 1U;
    const Bytes rest = bytes.from(isShort ? 1 : 2);
    switch (isShort ? bytes.u8(0) : bytes.u16(0)) {
    case 0x21:
        return {EtherType::Ipv4, rest};
    case 0x57:
        return {EtherType::Ipv6, rest};
    case 0x281:
        return {EtherType::Mpls, rest};
    default:
        return {EtherType::Ppp, {}};
    }
}

/// MPLS does not say what it carries. It is IP, or Ethernet with or without a control word (RFC 4448).
Cargo openMplsLabel(Bytes bytes)
{
    const Bytes rest = bytes.from(4);
    if (const bool isLast = bytes.u8(2) & 1U; !isLast)
        return {EtherType::Mpls, rest};
    const unsigned version = rest.u8(0) >> 4U;
    if (version == 4 || version == 6)
        return byIpVersion(rest);
    return {EtherType::Bridged, rest.from(rest.u16(0) == 0 ? 4 : 0)};
}

Cargo openWiFi(Bytes bytes, Packet& packet)
{
    const bool isData = (bytes.u8(0) & 0x4cU) == 0x08;
    const bool isEncrypted = bytes.u8(1) & 0x40U;
    const bool toNetwork = bytes.u8(1) & 1U;
    const bool fromNetwork = bytes.u8(1) & 2U;
    const bool hasQos = bytes.u8(0) & 0x80U;
    const bool hasHtControl = hasQos && (bytes.u8(1) & 0x80U);
    if (!isData)
        return {};
    packet.targetMac = bytes.array<6>(toNetwork ? 16 : 4);
    packet.sourceMac = bytes.array<6>(!fromNetwork ? 10 : toNetwork ? 24 : 16);
    const std::size_t header = 24 + 6 * (toNetwork && fromNetwork) + 2 * hasQos + 4 * hasHtControl;
    return isEncrypted ? Cargo() : Cargo{EtherType::Llc, bytes.from(header)};
}

Cargo openCooked(std::uint16_t type, std::size_t addressLength, Mac address, Bytes rest, Packet& packet)
{
    if (addressLength == address.size())
        packet.sourceMac = address;
    return {EtherType(type), rest};
}

/// Nothing if `cargo` is not a wrapping.
std::optional<Cargo> unwrapOnce(Cargo cargo, Packet& packet)
{
    const Bytes bytes = cargo.bytes;
    switch (cargo.type) {
    case EtherType::Bridged:
        packet.targetMac = bytes.array<6>(0);
        packet.sourceMac = bytes.array<6>(6);
        return afterType(bytes, 12);
    case EtherType::Vlan:
    case EtherType::ProviderVlan:
    case EtherType::OldProviderVlan:
        (packet.vlan == absent ? packet.vlan : packet.innerVlan) = std::int16_t(bytes.u16(0) & 0xfffU);
        return afterType(bytes, 2);
    case EtherType::Llc: {
        const bool isSnap = bytes.u32(0) == 0xaaaa0300 && bytes.u16(4) == 0;
        return isSnap ? std::optional(afterType(bytes, 6)) : std::nullopt;
    }
    case EtherType::Mpls:
    case EtherType::MplsMulticast:
        return openMplsLabel(bytes);
    case EtherType::PppoeSession:
        return openPpp(bytes.from(6));
    case EtherType::Ppp:
        return openPpp(bytes);
    default:
        return std::nullopt;
    }
}

} // namespace

std::optional<Cargo> openLink(LinkType link, Bytes frame, Packet& packet)
{
    if (link == LinkType::Ppi) {
        link = LinkType(frame.u16(4, Bytes::LittleEndian));
        frame = frame.from(frame.u16(2, Bytes::LittleEndian));
    }
    switch (link) {
    case LinkType::Ethernet:
        return Cargo{EtherType::Bridged, frame};
    case LinkType::BsdLoopback:
    case LinkType::OpenBsdLoopback: // each system has its own number for IPv6, in its own byte order
        return byIpVersion(frame.from(4));
    case LinkType::OldRawIp:
    case LinkType::OpenBsdRawIp:
    case LinkType::RawIp:
    case LinkType::Ipv4:
    case LinkType::Ipv6:
        return byIpVersion(frame);
    case LinkType::Ppp:
    case LinkType::SerialPpp:
    case LinkType::CiscoHdlc: {
        const bool isCisco = (frame.u16(0) & 0x7fffU) == 0x0f00;
        return isCisco ? afterType(frame, 2) : Cargo{EtherType::Ppp, frame};
    }
    case LinkType::Pppoe:
        return Cargo{EtherType::PppoeSession, frame};
    case LinkType::LinuxCooked:
        return openCooked(frame.u16(14), frame.u16(4), frame.array<6>(6), frame.from(16), packet);
    case LinkType::LinuxCooked2:
        return openCooked(frame.u16(0), frame.u8(11), frame.array<6>(12), frame.from(20), packet);
    case LinkType::WiFi:
        return openWiFi(frame, packet);
    case LinkType::Radiotap:
        return openWiFi(frame.from(frame.u16(2, Bytes::LittleEndian)), packet);
    default:
        return std::nullopt;
    }
}

Cargo unwrap(Cargo cargo, Packet& packet)
{
    while (!cargo.bytes.isEmpty()) { // every step takes some bytes
        const std::optional<Cargo> inner = unwrapOnce(cargo, packet);
        if (!inner)
            break;
        cargo = *inner;
    }
    return cargo;
}

} // namespace flowsieve::capture
