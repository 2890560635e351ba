// The way back from a row to its packets.
#pragma once

#include "core/capture/packet.h"

namespace flowsieve::capture {

/// Who talked to whom and when, as far as a row of any log or capture says so.
struct Whereabouts
{
    Endpoint source;
    Endpoint target;
    bool hasPorts = false;
    std::optional<IpProtocol> protocol;
    std::optional<double> start; ///< Seconds since 1970.
    std::optional<double> end;

    /// Of the table's first row. Nothing if it lacks either address.
    static std::optional<Whereabouts> of(const Table& row);

    /// In either direction, and at any time.
    bool includes(const Packet& packet) const;

    /// A display filter for the packets that are included, within `slack` seconds of the row's times.
    QString wiresharkFilter(double slack) const;
};

/// Is shown packets in the order of their captures, and says which belong to one row.
class PacketSearch
{
public:
    /// A log rounds its times, and may leave the last acknowledgement out of a flow's duration.
    static constexpr double slackOfLogs = 1;

    /// For a row that was made from a capture, which must be the first to be shown. It finds exactly the
    /// packets that the row counted.
    static PacketSearch forCapturedRow(const Table& row);

    static PacketSearch forLoggedRow(const Whereabouts& whereabouts);

    /// Throws Error if the capture turns out to be another than the row was made from.
    bool takes(const Packet& packet);

    bool isComplete() const { return m_remaining == 0; }

private:
    bool takesCaptured(const Packet& packet);
    bool takesLogged(const Packet& packet);

    std::optional<Whereabouts> m_whereabouts;
    std::optional<std::int64_t> m_firstFrame;
    std::optional<std::int64_t> m_remaining;
    std::optional<ConversationKey> m_key;
    std::optional<double> m_latest;
};

} // namespace flowsieve::capture
