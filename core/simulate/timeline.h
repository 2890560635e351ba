// Interleaves the packets of conversations in the order of their times.
#pragma once

#include "core/simulate/conversation.h"

#include <functional>
#include <map>

namespace flowsieve::simulate {

using PacketSink = std::function<void(const Conversation&, const SimulatedPacket&)>;

class Timeline
{
public:
    explicit Timeline(PacketSink sink)
        : m_sink(std::move(sink))
    {}

    /// It must not start before the time that has been played.
    void add(Conversation conversation);

    /// Hands out the packets before `end`.
    void playUntil(Time end);

private:
    struct Playing
    {
        Conversation conversation;
        std::size_t next = 0;
    };

    PacketSink m_sink;
    std::multimap<Time, Playing> m_byNextPacket;
};

} // namespace flowsieve::simulate
