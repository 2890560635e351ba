#include "core/simulate/exchange.h"

#include "core/simulate/payloads.h"

#include <algorithm>

namespace flowsieve::simulate {

using namespace std::chrono_literals;

Exchange::Exchange(Dice& dice, Time start, Protocol protocol, const Host& client, const Host& server,
                   std::uint16_t serverPort)
    : m_dice(dice)
    , m_now(start)
    , m_conversation{client, server, 0, serverPort, protocol}
{
    m_conversation.packets.reserve(protocol == Protocol::Tcp ? 48 : 2);
}

void Exchange::packet(Side sender, int payload, std::uint8_t flags, std::string_view opening)
{
    const Time delay = m_conversation.host(sender).delay;
    std::vector<SimulatedPacket>& packets = m_conversation.packets;
    if (!packets.empty())
        m_now += packets.back().sender == sender ? 15us : m_dice.between(delay, delay * 5 / 4);
    packets.push_back({.time = m_now,
                       .sequence = sentBy(sender),
                       .acknowledged = sentBy(otherSide(sender)),
                       .openingAt = std::uint32_t(m_conversation.openings.size()),
                       .openingLength = std::uint16_t(opening.size()),
                       .payloadLength = std::uint16_t(payload),
                       .flags = flags,
                       .sender = sender});
    if (!opening.empty())
        m_conversation.openings += opening;
    sentBy(sender) +=
        m_conversation.protocol == Protocol::Tcp ? payload + ((flags & (tcp::syn | tcp::fin)) != 0) : 1;
}

void Exchange::ping(int count)
{
    const std::string data(56, '\0');
    for (; count > 0; --count) {
        datagram(Side::Client, data);
        datagram(Side::Server, data);
        wait(1s);
    }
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
    const int answer = resumed ? m_dice.between(210, 260) : m_dice.between(2'800, 5'600);
    say(Side::Client, tlsClientHello(hello, m_conversation.server.address, m_now.count()));
    think();
    send(Side::Server, answer, tlsServerHello(answer, m_now.count()));
    frameWith(tlsRecordHeader);
    send(Side::Client, 80);
}

void Exchange::connectSsh()
{
    connect();
    say(Side::Client, sshBanner(m_dice.between(21, 42)));
    think();
    say(Side::Server, sshBanner(40));
    ask(m_dice.between(1'000, 1'540), 1'080); // Algorithms
    ask(48, 508);                             // Key exchange
    ask(60, 44);                              // Service request
}

void Exchange::send(Side sender, int bytes, std::string opening)
{
    constexpr int initialWindow = 10; // Segments, as in RFC 6928.
    constexpr int largestWindow = 44; // What fits in 64 KiB.
    const int segment = m_conversation.hasTimestamps(tcp::ack) ? 1448 : 1460;
    const double loss = std::max(m_conversation.client.loss, m_conversation.server.loss);
    if (opening.empty() && m_framing)
        opening = m_framing(bytes);
    for (int window = initialWindow; bytes > 0; window = std::min(2 * window, largestWindow)) {
        const std::uint32_t before = sentBy(sender);
        int sent = 0;
        for (; sent < window && bytes > 0; ++sent, bytes -= segment) {
            packet(sender, std::min(bytes, segment), bytes > segment ? tcp::ack : tcp::psh | tcp::ack,
                   opening);
            opening.clear();
        }
        if (m_dice.chance(loss * sent))
            repeatLast(200ms);
        for (int received = 2; received < sent + 2; received += 2) {
            packet(otherSide(sender), 0, tcp::ack);
            m_conversation.packets.back().acknowledged =
                std::min(before + received * segment, sentBy(sender));
        }
    }
}

void Exchange::ask(int requestBytes, int answerBytes)
{
    send(Side::Client, requestBytes);
    think();
    send(Side::Server, answerBytes);
}

void Exchange::close(Side first)
{
    packet(first, 0, tcp::fin | tcp::ack);
    packet(otherSide(first), 0, tcp::fin | tcp::ack);
    packet(first, 0, tcp::ack);
}

void Exchange::think()
{
    wait(200us, 8ms);
}

void Exchange::repeatLast(Time pause)
{
    wait(pause);
    SimulatedPacket again = m_conversation.packets.back();
    again.time = m_now;
    m_conversation.packets.push_back(again);
}

} // namespace flowsieve::simulate
