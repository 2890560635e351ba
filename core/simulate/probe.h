// Turns simulated conversations into flows with the code that reads captures, but without a file in between.
#pragma once

#include "core/capture/flow_table.h"
#include "core/capture/packet_decoder.h"
#include "core/simulate/conversation.h"

namespace flowsieve::simulate {

class Probe
{
public:
    /// The conversations' flows, labelled and in the same order.
    Table flowsOf(std::span<const Conversation> conversations);

private:
    void watch(const Conversation& conversation);

    capture::Glossary m_glossary;
    capture::PacketDecoder m_decoder;
    capture::FlowTable m_flows{CaptureOptions()};
    std::string m_bytes;
    std::vector<capture::Packet> m_packets;
};

} // namespace flowsieve::simulate
