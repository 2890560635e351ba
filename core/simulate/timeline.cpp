#include "core/simulate/timeline.h"

namespace flowsieve::simulate {

void Timeline::add(Conversation conversation)
{
    const Time start = conversation.start();
    m_byNextPacket.emplace(start, Playing{std::move(conversation)});
}

void Timeline::playUntil(Time end)
{
    while (!m_byNextPacket.empty() && m_byNextPacket.begin()->first < end) {
        auto turn = m_byNextPacket.extract(m_byNextPacket.begin());
        const Time turnEnds = m_byNextPacket.empty() ? end : std::min(end, m_byNextPacket.begin()->first);
        auto& [conversation, next] = turn.mapped();
        const std::vector<SimulatedPacket>& packets = conversation.packets;
        do
            m_sink(conversation, packets[next++]);
        while (next < packets.size() && packets[next].time < turnEnds);
        if (next < packets.size()) {
            turn.key() = packets[next].time;
            m_byNextPacket.insert(std::move(turn));
        }
    }
}

} // namespace flowsieve::simulate
