#include "core/simulate/probe.h"

#include "core/capture/flow_columns.h"
#include "core/simulate/wire.h"

namespace flowsieve::simulate {

Table Probe::flowsOf(std::span<const Conversation> conversations)
{
    m_glossary.files.intern({});
    for (const Conversation& conversation : conversations)
        watch(conversation);
    return capture::tableOf(m_flows.takeEnded(), m_glossary);
}

void Probe::watch(const Conversation& conversation)
{
    const bool isAttack = !conversation.attack.empty();
    const capture::Marking marking{isAttack ? Label::Attack : Label::Benign,
                                   m_glossary.classes.intern(isAttack ? conversation.attack : "Benign")};
    for (const SimulatedPacket& packet : conversation.packets) {
        const std::uint32_t wireLength = writeFrame(m_bytes, conversation, packet);
        const capture::Frame frame{
            .bytes = capture::Bytes(m_bytes), .time = scenarioStart + packet.time, .wireLength = wireLength};
        m_decoder.decode({&frame, 1}, m_packets);
        m_packets.front().marking = marking;
        m_flows.add(m_packets.front());
    }
    // A frame without content moves the clock past every timeout, which ends the flow.
    m_flows.add({.frame = {.time = scenarioStart + conversation.end() + std::chrono::hours(1)}});
}

} // namespace flowsieve::simulate
