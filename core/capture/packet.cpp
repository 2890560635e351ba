#include "core/capture/packet.h"

namespace flowsieve::capture {

namespace {

/// As Endpoint's own order, but by whole words: this runs for every packet.
auto orderOf(const Endpoint& endpoint)
{
    const unsigned char* bytes = endpoint.address.bytes.data();
    return std::tuple(qFromBigEndian<quint64>(bytes), qFromBigEndian<quint64>(bytes + 8), endpoint.port);
}

} // namespace

Heading Heading::of(const Packet& packet)
{
    Endpoint source = packet.source;
    Endpoint target = packet.target;
    if (isIcmp(packet.protocol) && packet.operation != absent) {
        const auto type = std::uint8_t(packet.operation / 256);
        source.port = type;
        target.port = icmpCounterpart(packet.protocol, type).value_or(packet.operation % 256);
    }
    const bool fromLower = orderOf(source) <= orderOf(target);
    return {{fromLower ? source : target, fromLower ? target : source, packet.vlan, packet.innerVlan,
             packet.isIp() ? std::uint16_t(packet.protocol) : std::uint16_t(packet.etherType)},
            fromLower};
}

std::optional<std::uint8_t> icmpCounterpart(IpProtocol protocol, std::uint8_t type)
{
    using Pair = std::pair<std::uint8_t, std::uint8_t>;
    static constexpr std::array<Pair, 5> version4{{{8, 0}, {13, 14}, {15, 16}, {10, 9}, {17, 18}}};
    static constexpr std::array<Pair, 6> version6{
        {{128, 129}, {130, 131}, {133, 134}, {135, 136}, {139, 140}, {144, 145}}};
    using Pairs = std::span<const Pair>;
    for (const auto& [question, answer] : protocol == IpProtocol::Icmp ? Pairs(version4) : Pairs(version6)) {
        if (type == question || type == answer)
            return type == question ? answer : question;
    }
    return std::nullopt;
}

Address ipv4Address(Bytes bytes, std::size_t offset)
{
    const auto four = bytes.array<4>(offset);
    return {{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff, four[0], four[1], four[2], four[3]}};
}

bool isIpv4(const Address& address)
{
    const Address unspecified = ipv4Address({}, 0);
    return std::equal(address.bytes.begin(), address.bytes.end() - 4, unspecified.bytes.begin());
}

} // namespace flowsieve::capture
