// The headers of the control protocols that packet records describe: SOME/IP, Modbus/TCP and S7.
#pragma once

#include "core/capture/packet.h"

namespace flowsieve::capture {

struct SomeIpMessage
{
    int service = absent;
    int method = absent;
    int type = absent;
    int returnCode = absent;
    std::uint32_t request = 0; ///< The client and session IDs.

    bool isFromClient() const { return (type & 0xc2) == 0; }
};

/// The messages that start in a packet. On a port that was not named, all of them must be well formed.
std::vector<SomeIpMessage> someIpMessagesIn(const Packet& packet, bool isOnNamedPort);

struct ModbusMessage
{
    int unit = absent;
    int function = absent; ///< Without the bit that marks an exception.
    int exception = absent;
    int address = absent;
    int quantity = absent;
    std::uint16_t transaction = 0;
    bool isRequest = false;
};

std::optional<ModbusMessage> modbusMessageIn(const Packet& packet);

struct S7Message
{
    int type = absent;
    int function = absent; ///< For user data, 256 × the function group + the subfunction.
    std::uint16_t reference = 0;
};

std::optional<S7Message> s7MessageIn(const Packet& packet);

} // namespace flowsieve::capture
