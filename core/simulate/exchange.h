// Turns what two hosts say to each other into packets: handshakes, segments, acknowledgements and losses.
#pragma once

#include "core/simulate/dice.h"

#include <array>

namespace flowsieve::simulate {

class Exchange
{
public:
    Exchange(Dice& dice, Time start, Protocol protocol, const Host& client, const Host& server,
             std::uint16_t serverPort);

    /// One packet of `payload` bytes that start with `opening`. It is sent after the sender's delay if it
    /// answers the other side.
    void packet(Side sender, int payload, std::uint8_t flags = 0, std::string_view opening = {});
    void datagram(Side sender, std::string_view payload) { packet(sender, int(payload.size()), 0, payload); }
    void wait(Time pause) { m_now += pause; }
    void wait(Time shortest, Time longest) { wait(m_dice.between(shortest, longest)); }

    /// For ICMP: echoes, a second apart.
    void ping(int count);

    // The rest is for TCP.

    /// A SYN, repeated `retries` times with a doubling wait as if nobody answered.
    void knock(int retries = 0);
    void refuse();
    void accept();
    void connect();

    /// Connects, and adds a handshake of TLS 1.3 or of SSH.
    void connectTls();
    void connectSsh();

    /// From now on, a message that is given no opening starts with what `framing` makes of its length.
    using Framing = std::string (*)(int bytes);
    void frameWith(Framing framing) { m_framing = framing; }

    /// A message, cut into segments and acknowledged. Its opening must fit the first segment.
    void send(Side sender, int bytes, std::string opening = {});
    void say(Side sender, const std::string& message) { send(sender, int(message.size()), message); }

    /// A request and its answer.
    void ask(int requestBytes, int answerBytes);

    void close(Side first = Side::Client);

    Conversation& conversation() { return m_conversation; }

private:
    std::uint32_t& sentBy(Side side) { return m_sent[std::size_t(side)]; }
    void think();
    void repeatLast(Time pause);

    Dice& m_dice;
    Time m_now;
    Conversation m_conversation;
    std::array<std::uint32_t, 2> m_sent{};
    Framing m_framing = nullptr;
};

} // namespace flowsieve::simulate
