#include "core/capture/packet.h"

namespace flowsieve::capture {

namespace {

/// As Endpoint's own order, but by whole words: this runs for every packet.
auto orderOf(const Address& address, std::uint16_t port)
{
    const unsigned char* bytes = address.bytes.data();
    return std::tuple(qFromBigEndian<quint64>(bytes), qFromBigEndian<quint64>(bytes + 8), port);
}

} // namespace

Heading Heading::of(const Packet& packet)
{
    std::uint16_t sourcePort = packet.source.port;
    std::uint16_t targetPort = packet.target.port;
    if (isIcmp(packet.protocol) && packet.operation != absent) {
        const auto type = std::uint8_t(packet.operation / 256);
        sourcePort = type;
        targetPort = icmpCounterpart(packet.protocol, type).value_or(packet.operation % 256);
    }
    const bool fromLower =
        orderOf(packet.source.address, sourcePort) <= orderOf(packet.target.address, targetPort);
    return {{{(fromLower ? packet.source : packet.target).address, fromLower ? sourcePort : targetPort},
             {(fromLower ? packet.target : packet.source).address, fromLower ? targetPort : sourcePort},
             packet.vlan,
             packet.innerVlan,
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

} // namespace flowsieve::capture
