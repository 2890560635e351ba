// Turns what two hosts say to each other into packets: handshakes, segments, acknowledgements and losses.
#pragma once

#include "core/simulate/dice.h"

namespace flowsieve::simulate {

/// A machine as the probe in the office sees it.
struct Host
{
    std::uint32_t address = 0;
    std::uint8_t ttl = 64; ///< What is left of it at the probe.
    std::uint16_t window = 0;
    bool timestamps = false; ///< Whether it offers the TCP timestamp option.
    Time delay{};            ///< From the probe to the host and back.
    double loss = 0;         ///< Share of segments that have to be sent again.
};

class Exchange
{
public:
    Exchange(Dice& dice, Time start, Protocol protocol, const Host& client, const Host& server,
             std::uint16_t serverPort);

    /// One packet of `payload` bytes, sent after the sender's delay if it answers the other side.
    void packet(Side sender, int payload, std::uint8_t flags = 0);
    void wait(Time pause) { m_now += pause; }
    void wait(Time shortest, Time longest) { wait(m_dice.between(shortest, longest)); }

    // The rest is for TCP.

    /// A SYN, repeated `retries` times with a doubling wait as if nobody answered.
    void knock(int retries = 0);
    void refuse();
    void accept();
    void connect();

    /// Connects, and adds a handshake of TLS 1.3 or of SSH.
    void connectTls();
    void connectSsh();

    /// A message, cut into segments and acknowledged.
    void send(Side sender, int bytes);

    /// A request and its answer.
    void ask(int requestBytes, int answerBytes);

    void close(Side first = Side::Client);

    Conversation& conversation() { return m_conversation; }

private:
    const Host& host(Side side) const { return side == Side::Client ? m_client : m_server; }
    int headerLength(Side sender, std::uint8_t flags) const;
    void repeatLast(Time pause);

    Dice& m_dice;
    Host m_client;
    Host m_server;
    Time m_now;
    Conversation m_conversation;
};

} // namespace flowsieve::simulate
