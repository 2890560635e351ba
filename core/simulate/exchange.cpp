#include "core/simulate/exchange.h"

#include <algorithm>

namespace flowsieve::simulate {

using namespace std::chrono_literals;

Exchange::Exchange(Dice& dice, Time start, Protocol protocol, const Host& client, const Host& server,
                   std::uint16_t serverPort)
    : m_dice(dice)
    , m_client(client)
    , m_server(server)
    , m_now(start)
{
    m_conversation.clientAddress = client.address;
    m_conversation.serverAddress = server.address;
    m_conversation.protocol = protocol;
    m_conversation.serverPort = serverPort;
    if (protocol != Protocol::Icmp)
        m_conversation.clientPort = std::uint16_t(dice.between(49'152, 65'535));
    m_conversation.packets.reserve(protocol == Protocol::Tcp ? 48 : 2);
}

void Exchange::packet(Side sender, int payload, std::uint8_t flags)
{
    const Host& from = host(sender);
    std::vector<SimulatedPacket>& packets = m_conversation.packets;
    if (!packets.empty())
        m_now += packets.back().sender == sender ? 15us : m_dice.between(from.delay, from.delay * 5 / 4);
    const bool hasWindow = m_conversation.protocol == Protocol::Tcp && (flags & tcp::rst) == 0;
    packets.push_back({.time = m_now,
                       .length = std::uint16_t(headerLength(sender, flags) + payload),
                       .window = hasWindow ? from.window : std::uint16_t(0),
                       .flags = flags,
                       .ttl = from.ttl,
                       .sender = sender});
}

void Exchange::knock(int retries)
{
    packet(Side::Client, 0, tcp::syn);
    for (int retry = 0; retry < retries; ++retry)
        repeatLast(1s * (1 << retry));
}

void Exchange::refuse()
{
    packet(Side::Server, 0, tcp::rst | tcp::ack);
}

void Exchange::accept()
{
    packet(Side::Server, 0, tcp::syn | tcp::ack);
}

void Exchange::connect()
{
    knock();
    accept();
    packet(Side::Client, 0, tcp::ack);
}

void Exchange::connectTls()
{
    connect();
    const int hello = m_dice.between(280, 620);
    const bool resumed = m_dice.chance(0.3); // No certificates are sent then.
    ask(hello, resumed ? m_dice.between(210, 260) : m_dice.between(2'800, 5'600));
    send(Side::Client, 80);
}

void Exchange::connectSsh()
{
    connect();
    ask(m_dice.between(21, 42), 40);          // Versions
    ask(m_dice.between(1'000, 1'540), 1'080); // Algorithms
    ask(48, 508);                             // Key exchange
    ask(60, 44);                              // Service request
}

void Exchange::send(Side sender, int bytes)
{
    constexpr int mtu = 1500;
    constexpr int initialWindow = 10; // Segments, as in RFC 6928.
    constexpr int largestWindow = 44; // What fits in 64 KiB.
    const int segment = mtu - headerLength(sender, tcp::ack);
    const double loss = std::max(m_client.loss, m_server.loss);
    for (int window = initialWindow; bytes > 0; window = std::min(2 * window, largestWindow)) {
        int sent = 0;
        for (; sent < window && bytes > 0; ++sent, bytes -= segment)
            packet(sender, std::min(bytes, segment), bytes > segment ? tcp::ack : tcp::psh | tcp::ack);
        if (m_dice.chance(loss * sent))
            repeatLast(200ms);
        for (; sent > 0; sent -= 2)
            packet(otherSide(sender), 0, tcp::ack);
    }
}

void Exchange::ask(int requestBytes, int answerBytes)
{
    send(Side::Client, requestBytes);
    wait(200us, 8ms);
    send(Side::Server, answerBytes);
}

void Exchange::close(Side first)
{
    packet(first, 0, tcp::fin | tcp::ack);
    packet(otherSide(first), 0, tcp::fin | tcp::ack);
    packet(first, 0, tcp::ack);
}

int Exchange::headerLength(Side sender, std::uint8_t flags) const
{
    constexpr int ip = 20;
    if (m_conversation.protocol != Protocol::Tcp)
        return ip + 8;
    const bool agreed = m_client.timestamps && m_server.timestamps;
    if (flags & tcp::syn)
        return ip + ((sender == Side::Client ? m_client.timestamps : agreed) ? 40 : 32);
    return ip + (agreed && (flags & tcp::rst) == 0 ? 32 : 20);
}

void Exchange::repeatLast(Time pause)
{
    wait(pause);
    SimulatedPacket again = m_conversation.packets.back();
    again.time = m_now;
    again.retransmitted = true;
    m_conversation.packets.push_back(again);
}

} // namespace flowsieve::simulate
