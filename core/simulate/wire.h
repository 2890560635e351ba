// Gives a simulated packet its bytes: Ethernet, and in it ARP, or IPv4 with TCP, UDP or ICMP.
#pragma once

#include "core/simulate/conversation.h"

namespace flowsieve::simulate {

/// Sets `bytes` to what is captured of the frame, which is its headers and the opening of its payload.
/// Returns its length on the wire.
std::uint32_t writeFrame(std::string& bytes, const Conversation& conversation, const SimulatedPacket& packet);

/// Whether every host on the network receives the packet.
bool isForEveryone(const Conversation& conversation, const SimulatedPacket& packet);

} // namespace flowsieve::simulate
