// What the headers of a frame say. Of a tunnel, it is what the innermost IP packet says.
#pragma once

#include "core/capture/frame.h"
#include "core/table/address.h"
#include "core/table/table.h"

namespace flowsieve::capture {

using Mac = std::array<unsigned char, 6>;

/// Stands for a header field that a packet does not have.
inline constexpr int absent = -1;

enum class EtherType : std::uint16_t {
    None = 0,
    Llc = 4, ///< As Linux numbers it. On the wire, a length stands in place of the type.
    Ipv4 = 0x0800,
    Arp = 0x0806,
    Bridged = 0x6558,
    Vlan = 0x8100,
    Ipv6 = 0x86dd,
    Ppp = 0x880b,
    Mpls = 0x8847,
    MplsMulticast = 0x8848,
    PppoeSession = 0x8864,
    ProviderVlan = 0x88a8,
    Erspan = 0x88be,
    OldProviderVlan = 0x9100,
};

enum class IpProtocol : std::uint8_t {
    HopByHop = 0,
    Icmp = 1,
    Ipv4 = 4,
    Tcp = 6,
    Udp = 17,
    Ipv6 = 41,
    Routing = 43,
    Fragment = 44,
    Gre = 47,
    Authentication = 51,
    Icmpv6 = 58,
    DestinationOptions = 60,
    Sctp = 132,
};

constexpr bool hasPorts(IpProtocol protocol)
{
    return protocol == IpProtocol::Tcp || protocol == IpProtocol::Udp || protocol == IpProtocol::Sctp;
}

constexpr bool isIcmp(IpProtocol protocol)
{
    return protocol == IpProtocol::Icmp || protocol == IpProtocol::Icmpv6;
}

enum TcpFlag : std::uint8_t { Fin = 1, Syn = 2, Rst = 4, Ack = 16 };

/// Whether a frame holds an IP packet, which belongs to a flow, and if not, why.
enum class Content : std::uint8_t { Ip, NotIp, UnknownLink, CutShort, Malformed };
inline constexpr EnumNames<Content, 5> contentNames{
    {"ip", "not-ip", "unknown-link", "cut-short", "malformed"}};

/// What a label file or a rule says of a packet or a flow.
struct Marking
{
    Label label = Label::Unknown;
    TextCells::Code className = 0; ///< In the glossary. Unused while the label is Unknown.
};

struct Endpoint
{
    Address address;
    std::uint16_t port = 0;

    auto operator<=>(const Endpoint&) const = default;
};

/// The same for both directions of a conversation. ICMP has its type and that of the answer as ports.
struct ConversationKey
{
    Endpoint lower;
    Endpoint higher;
    std::int16_t vlan = absent;
    std::int16_t innerVlan = absent;
    std::uint16_t protocol = 0;

    bool operator==(const ConversationKey& other) const
    {
        return std::memcmp(this, &other, sizeof other) == 0;
    }
};

struct Packet
{
    enum Piece : std::uint8_t { Whole, FirstFragment, LaterFragment };

    Frame frame;
    Content content = Content::NotIp;
    Marking marking;

    std::optional<Mac> sourceMac;
    std::optional<Mac> targetMac;
    std::int16_t vlan = absent;
    std::int16_t innerVlan = absent;
    EtherType etherType = EtherType::None;

    Endpoint source; ///< ARP has addresses too. Ports are 0 where there are none.
    Endpoint target;
    int operation = absent; ///< ARP's operation, or 256 × type + code of ICMP.

    Bytes ip;                   ///< What was captured from the IP header on.
    std::uint32_t ipLength = 0; ///< As that header states it.
    std::uint32_t fragmentId = 0;
    Piece piece = Whole;
    IpProtocol protocol{};
    std::uint8_t ttl = 0;

    std::uint8_t tcpFlags = 0;
    std::uint16_t tcpWindow = 0;
    std::uint32_t tcpSequence = 0;

    Bytes payload;                   ///< What was captured after the TCP or UDP header.
    std::uint32_t payloadLength = 0; ///< What was sent.

    bool isIp() const { return content == Content::Ip; }
    bool isArp() const { return etherType == EtherType::Arp && operation != absent; }
    bool carries(IpProtocol wanted) const { return isIp() && protocol == wanted; }
    bool usesPort(std::uint16_t port) const { return source.port == port || target.port == port; }

    /// The first and the second packet of TCP's handshake.
    bool opens() const { return (tcpFlags & (Syn | Ack)) == Syn; }
    bool accepts() const { return (tcpFlags & (Syn | Ack)) == (Syn | Ack); }
};

/// The conversation of a packet, and which way the packet goes in it.
struct Heading
{
    ConversationKey key;
    bool fromLower = true;

    static Heading of(const Packet& packet);
};

/// The type that answers or is answered by this ICMP type, as the Community ID specification pairs them.
std::optional<std::uint8_t> icmpCounterpart(IpProtocol protocol, std::uint8_t type);

} // namespace flowsieve::capture
