// The packets of a flow or an incident: listed, saved, or named by a filter for Wireshark.
#pragma once

#include "core/base/task.h"
#include "core/ingest/import_summary.h"

namespace flowsieve {

/// Some rows, with the account of the data set that they belong to.
struct PacketRequest
{
    /// Every packet is held against each row, so an incident is cut to its first flows.
    static constexpr std::size_t mostRows = 500;

    Table rows;
    ImportSummary summary;

    /// The captures to look in, by the names that the summary knows them by. None for a log without any.
    QStringList captures() const;

    /// The first of them, if it is no longer where it was. Later ones are missed only once they are needed.
    std::optional<QString> movedCapture() const;

    /// Nothing if no row has addresses.
    std::optional<QString> wiresharkFilter() const;
};

struct ListedPacket
{
    qint64 frame = 0;
    double seconds = 0; ///< Since the first of the list.
    QString source;
    QString target;
    QString protocol;
    qint64 length = 0;
    QString details;
};

struct PacketList
{
    static constexpr std::size_t longest = 10'000;

    std::vector<ListedPacket> packets; ///< The first of them.
    qint64 count = 0;
};

// Both throw Error, with the reason, if there are no packets to be had.
PacketList listPackets(const PacketRequest& request, Task& task);

/// Writes a pcap file, and returns the number of packets in it.
qint64 savePackets(const PacketRequest& request, const QString& path, Task& task);

} // namespace flowsieve
