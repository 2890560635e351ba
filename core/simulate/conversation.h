// Simulated traffic at the level of packets. Every field of a simulated flow is derived from these.
#pragma once

#include <chrono>
#include <cstdint>
#include <string_view>
#include <vector>

namespace flowsieve::simulate {

/// Since the start of the scenario.
using Time = std::chrono::microseconds;

enum class Protocol : std::uint8_t { Icmp = 1, Tcp = 6, Udp = 17 };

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

struct SimulatedPacket
{
    Time time{};
    std::uint16_t length = 0; ///< Of the IP packet, headers included.
    std::uint16_t window = 0;
    std::uint8_t flags = 0;
    std::uint8_t ttl = 0;
    Side sender = Side::Client;
    bool retransmitted = false;
};

enum class DnsType : std::uint16_t { None = 0, A = 1, Cname = 5, Ptr = 12, Txt = 16, Aaaa = 28, Https = 65 };

struct DnsLookup
{
    std::uint16_t id = 0;
    DnsType type = DnsType::None;
    std::uint32_t answerTtl = 0; ///< Seconds, of the first A record.
};

/// The packets of one flow, in time order. The client sends the first. Only echoes travel over ICMP.
struct Conversation
{
    std::uint32_t clientAddress = 0;
    std::uint32_t serverAddress = 0;
    std::uint16_t clientPort = 0;
    std::uint16_t serverPort = 0;
    Protocol protocol = Protocol::Tcp;
    DnsLookup dns;
    std::string_view attack; ///< The class, with static lifetime; empty if benign.
    std::vector<SimulatedPacket> packets;

    Time start() const { return packets.front().time; }
    Time end() const { return packets.back().time; }
};

} // namespace flowsieve::simulate
