// Describes each packet together with the little of its past that shows replay, spoofing and messages out of
// turn.
#pragma once

#include "core/capture/capture_options.h"
#include "core/capture/messages.h"
#include "core/capture/recent_map.h"

namespace flowsieve::capture {

/// A message's type, numbered across protocols.
struct MessageType
{
    enum Family : std::uint8_t { NoMessage, NewSession, Arp, SomeIp, Modbus, S7 };
    Family family = NoMessage;
    std::uint8_t number = 0;

    bool operator==(const MessageType&) const = default;
};

struct PacketRecord
{
    /// Whose port was picked for the occasion, and so means nothing.
    enum Client : std::uint8_t { Neither, Source, Target };

    const Packet* packet = nullptr;
    SomeIpMessage someIp; ///< The first of them.
    int someIpMessages = 0;
    ModbusMessage modbus;
    S7Message s7;

    Client client = Neither;
    std::optional<Nanoseconds> gap; ///< Since the conversation's last packet.
    MessageType previousType;       ///< In the same session.
    bool macChanged = false;
};

/// Each capture point has a past of its own, so a packet that passes two of them is not its own replay.
class PacketContext
{
public:
    explicit PacketContext(const CaptureOptions& options);

    /// Takes packets in the order of the capture. The record points to `packet`.
    PacketRecord describe(const Packet& packet);

private:
    struct Channel
    {
        ConversationKey key;
        std::uint16_t capturePoint = 0;

        bool operator==(const Channel&) const = default;
    };
    struct ChannelState
    {
        std::optional<Nanoseconds> last;
        std::optional<bool> clientIsLower;
    };

    struct Session
    {
        Channel channel;
        std::uint32_t subject = 0; ///< SOME/IP's service and method.
        std::uint32_t id = 0;

        bool operator==(const Session&) const = default;
    };
    struct SessionState
    {
        Nanoseconds last{};
        MessageType type{MessageType::NewSession};
    };

    struct Binding
    {
        Nanoseconds last{};
        std::optional<Mac> mac;
    };

    void readMessages(const Channel& channel, PacketRecord& record);
    MessageType exchange(const Session& session, MessageType type, Nanoseconds now);
    bool hasChangedMac(const Packet& packet);

    QList<quint16> m_someIpPorts;
    RecentMap<Channel, ChannelState> m_channels;
    RecentMap<Session, SessionState> m_sessions;
    RecentMap<Channel, Binding> m_bindings; ///< By one address and its VLAN.
};

} // namespace flowsieve::capture
