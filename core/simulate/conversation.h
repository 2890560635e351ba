// Simulated traffic at the level of packets, before they are given their bytes.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

namespace flowsieve::simulate {

/// Since the start of the scenario.
using Time = std::chrono::microseconds;

/// Every scenario starts on Monday, 31 March 2025, at 09:00 UTC.
inline constexpr std::chrono::seconds scenarioStart(1'743'411'600);

/// With IP's numbers, which ARP lacks.
enum class Protocol : std::uint8_t { Arp = 0, Icmp = 1, Tcp = 6, Udp = 17 };

enum class Side : std::uint8_t { Client, Server };

constexpr Side otherSide(Side side)
{
    return side == Side::Client ? Side::Server : Side::Client;
}

namespace tcp {
constexpr std::uint8_t fin = 0x01;
constexpr std::uint8_t syn = 0x02;
constexpr std::uint8_t rst = 0x04;
constexpr std::uint8_t psh = 0x08;
constexpr std::uint8_t ack = 0x10;
} // namespace tcp

/// The server ports that the scenarios speak of.
namespace port {
constexpr std::uint16_t ssh = 22;
constexpr std::uint16_t dns = 53;
constexpr std::uint16_t http = 80;
constexpr std::uint16_t ntp = 123;
constexpr std::uint16_t https = 443;
constexpr std::uint16_t smb = 445;
constexpr std::uint16_t smtps = 465;
constexpr std::uint16_t imaps = 993;
constexpr std::uint16_t rtp = 5004;
constexpr std::uint16_t printer = 9100;
} // namespace port

constexpr std::uint32_t addressOf(int a, int b, int c, int d)
{
    return std::uint32_t(a) << 24U | std::uint32_t(b) << 16U | std::uint32_t(c) << 8U | std::uint32_t(d);
}

/// A MAC address from the locally administered range that ends in this IP address.
constexpr std::uint64_t localMac(std::uint32_t address)
{
    return 0x0200'0000'0000U | address;
}

/// A machine as a probe sees it.
struct Host
{
    std::uint32_t address = 0;
    std::uint64_t mac = 0;
    std::uint8_t ttl = 64; ///< What is left of it at the probe.
    std::uint16_t window = 0;
    bool timestamps = false; ///< Whether it offers the TCP timestamp option.
    Time delay{};            ///< From the probe to the host and back.
    double loss = 0;         ///< Share of segments that have to be sent again.
    int place = 0;           ///< The capture point that it is plugged in at.
};

struct SimulatedPacket
{
    Time time{};
    std::uint32_t sequence = 0; ///< Both count from the SYN. In ICMP, the number of the echo.
    std::uint32_t acknowledged = 0;
    std::uint32_t openingAt = 0; ///< Where the start of its payload is among the conversation's openings.
    std::uint16_t openingLength = 0;
    std::uint16_t payloadLength = 0;
    std::uint8_t flags = 0;
    Side sender = Side::Client;
};

/// The packets of one flow, in time order. Over ICMP and ARP the client asks and the server replies.
struct Conversation
{
    Host client;
    Host server;
    std::uint16_t clientPort = 0; ///< If it is left at 0, the scenario picks one. In ICMP, the echo's ID.
    std::uint16_t serverPort = 0;
    Protocol protocol = Protocol::Tcp;
    std::uint16_t vlan = 0;  ///< 0 for no tag.
    std::string_view attack; ///< The class, with static lifetime; empty if benign.
    std::vector<SimulatedPacket> packets;
    std::string openings; ///< The only bytes of the payloads that are captured. The others count as zeros.

    const Host& host(Side side) const { return side == Side::Client ? client : server; }
    Time start() const { return packets.front().time; }
    Time end() const { return packets.back().time; }

    /// Whether a TCP packet carries the timestamp option.
    bool hasTimestamps(std::uint8_t flags) const
    {
        return client.timestamps && (server.timestamps || flags == tcp::syn) && (flags & tcp::rst) == 0;
    }
};

} // namespace flowsieve::simulate
