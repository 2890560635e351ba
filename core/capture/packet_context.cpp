#include "core/capture/packet_context.h"

namespace flowsieve::capture {

namespace {

/// After so long, a session's number or an address may have been given out again.
constexpr Nanoseconds memorySpan = std::chrono::minutes(10);

bool isRemembered(Nanoseconds then, Nanoseconds now)
{
    return std::chrono::abs(now - then) <= memorySpan;
}

/// Frames without addresses converse by their MAC addresses.
Heading headingByMac(const Packet& packet)
{
    Packet standIn = packet;
    standIn.source = standIn.target = {};
    std::ranges::copy(packet.sourceMac.value_or(Mac()), standIn.source.address.bytes.begin());
    std::ranges::copy(packet.targetMac.value_or(Mac()), standIn.target.address.bytes.begin());
    return Heading::of(standIn);
}

/// Judged by a packet that asks for something, or else by the first that is seen of a conversation.
bool comesFromClient(const PacketRecord& record)
{
    constexpr std::uint16_t firstUserPort = 1024;
    const Packet& packet = *record.packet;
    if (packet.tcpFlags & Syn)
        return packet.opens();
    if (record.someIpMessages > 0)
        return record.someIp.isFromClient();
    if (packet.protocol == IpProtocol::Tcp
        || std::min(packet.source.port, packet.target.port) < firstUserPort)
        return packet.source.port > packet.target.port;
    return true;
}

} // namespace

PacketContext::PacketContext(const CaptureOptions& options)
    : m_someIpPorts(options.someIpPorts)
{}

PacketRecord PacketContext::describe(const Packet& packet)
{
    const Nanoseconds now = packet.frame.time;
    const Heading heading = packet.isIp() || packet.isArp() ? Heading::of(packet) : headingByMac(packet);
    const Channel channel{heading.key, std::uint16_t(packet.frame.capturePoint)};
    PacketRecord record{.packet = &packet, .macChanged = hasChangedMac(packet)};
    readMessages(channel, record);

    ChannelState& state = m_channels[channel];
    if (state.last && isRemembered(*state.last, now) && !packet.opens())
        record.gap = now - *state.last;
    state.last = now;
    if (packet.isIp() && hasPorts(packet.protocol) && packet.source.port != packet.target.port) {
        if (!state.clientIsLower || packet.opens()
            || (record.someIpMessages > 0 && record.someIp.isFromClient()))
            state.clientIsLower = comesFromClient(record) == heading.fromLower;
        record.client =
            state.clientIsLower == heading.fromLower ? PacketRecord::Source : PacketRecord::Target;
    }
    return record;
}

void PacketContext::readMessages(const Channel& channel, PacketRecord& record)
{
    const Packet& packet = *record.packet;
    const auto follow = [&](MessageType::Family family, int type, std::uint32_t subject, std::uint32_t id) {
        return exchange({channel, subject, id}, {family, std::uint8_t(type)}, packet.frame.time);
    };
    if (packet.isArp()) {
        record.previousType = follow(MessageType::Arp, packet.operation, 0, 0);
    } else if (const std::optional<ModbusMessage> modbus = modbusMessageIn(packet)) {
        record.modbus = *modbus;
        record.previousType = follow(MessageType::Modbus, modbus->isRequest ? 1 : 2, 0, modbus->transaction);
    } else if (const std::optional<S7Message> s7 = s7MessageIn(packet)) {
        record.s7 = *s7;
        record.previousType = follow(MessageType::S7, s7->type, 0, s7->reference);
    } else {
        const bool isNamed =
            m_someIpPorts.contains(packet.source.port) || m_someIpPorts.contains(packet.target.port);
        for (const SomeIpMessage& message : someIpMessagesIn(packet, isNamed)) {
            const std::uint32_t subject =
                std::uint32_t(message.service) << 16U | std::uint32_t(message.method);
            const MessageType previous = follow(MessageType::SomeIp, message.type, subject, message.request);
            if (record.someIpMessages++ == 0) {
                record.someIp = message;
                record.previousType = previous;
            }
        }
    }
}

MessageType PacketContext::exchange(const Session& session, MessageType type, Nanoseconds now)
{
    const SessionState before = std::exchange(m_sessions[session], {now, type});
    return isRemembered(before.last, now) ? before.type : SessionState().type;
}

/// An address belongs to the MAC that used it first, until that one has been silent for long. So the packets
/// of an impostor stand out, and those of the owner do not.
bool PacketContext::hasChangedMac(const Packet& packet)
{
    const Address& address = packet.source.address;
    if (!packet.sourceMac || address == Address() || address == unspecifiedIpv4)
        return false;
    Binding& binding = m_bindings[{{.lower = {address}, .vlan = packet.vlan, .innerVlan = packet.innerVlan},
                                   std::uint16_t(packet.frame.capturePoint)}];
    if (binding.mac && binding.mac != packet.sourceMac && isRemembered(binding.last, packet.frame.time))
        return true;
    binding = {packet.frame.time, packet.sourceMac};
    return false;
}

} // namespace flowsieve::capture
