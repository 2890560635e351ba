// The totals of one flow, added up packet by packet.
#pragma once

#include "core/capture/applications.h"

namespace flowsieve::capture {

enum class EndReason : std::uint8_t { Closed, Reset, Idle, Active, Reopened, Evicted, EndOfInput };
inline constexpr EnumNames<EndReason, 7> endReasonNames{
    {"closed", "reset", "idle", "active", "reopened", "evicted", "end-of-input"}};

/// What one side sent. Lengths are those of IP packets.
struct Direction
{
    Nanoseconds first{};
    Nanoseconds last{};
    std::uint64_t bytes = 0;
    std::uint64_t packets = 0;
    std::uint64_t retransmittedBytes = 0;
    std::uint32_t retransmittedPackets = 0;
    std::uint16_t largestWindow = 0;
    std::uint8_t tcpFlags = 0;
};

struct DnsSummary
{
    std::uint16_t id = 0;
    std::uint16_t type = 0;
    std::uint32_t answerTtl = 0; ///< Of the first A record.
};

struct Flow
{
    ConversationKey key;
    bool sourceIsLower = true;
    EndReason endReason = EndReason::EndOfInput;
    Application application;
    Marking marking;

    TextCells::Code file = 0; ///< Where the first packet is.
    std::int64_t firstFrame = 0;
    Nanoseconds first{};
    Nanoseconds last{};

    Direction in; ///< From the source to the target.
    Direction out;
    std::array<std::uint32_t, 5> packetsBySize{}; ///< Up to 128, 256, 512, 1024 and 1514 bytes.
    std::uint32_t shortest = ~0U;
    std::uint32_t longest = 0;
    std::uint8_t leastTtl = 255;
    std::uint8_t greatestTtl = 0;

    std::uint16_t icmpTypeAndCode = 0; ///< Of the first packet.
    std::uint16_t ftpReplyCode = 0;    ///< The last one.
    DnsSummary dns;

    /// An empty flow that `packet` is about to be added to.
    static Flow startedBy(const Packet& packet, const ConversationKey& key, bool sourceIsLower);

    void add(const Packet& packet, bool fromSource, bool isRetransmission);

    IpProtocol protocol() const { return IpProtocol(key.protocol); }
    const Endpoint& source() const { return sourceIsLower ? key.lower : key.higher; }
    const Endpoint& target() const { return sourceIsLower ? key.higher : key.lower; }
};

} // namespace flowsieve::capture
