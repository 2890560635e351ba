// The names that people know the numbers in packets and flows by.
#pragma once

#include "core/capture/packet.h"

namespace flowsieve::capture {

/// Such as "TCP"; the number if it has no well-known name.
std::string nameOf(IpProtocol protocol);
std::optional<IpProtocol> ipProtocolNamed(QStringView nameOrNumber);

struct ProtocolName
{
    int number;
    const char* name;
};

/// Every spelling that ipProtocolNamed() knows. A number's usual name comes before its others.
std::span<const ProtocolName> ipProtocolNames();

/// Such as "ARP", or "0x88B5".
std::string nameOf(EtherType type);
QStringList etherTypeNames();

/// The IP protocol's name, or else the frame's type.
std::string protocolNameOf(const Packet& packet);

/// Such as "SYN ACK". Empty for none.
std::string tcpFlagNames(std::uint8_t flags);

std::string macText(const Mac& mac);

/// NetFlow's columns in which numbers stand for names, besides the protocol.
bool holdsApplications(QStringView column);
bool holdsTcpFlags(QStringView column);

/// nDPI's name for each of its numbers.
const QStringList& applicationNames();

/// The cell of L7_PROTO that reads as this service on this carrier. Nothing if it would read as another.
std::optional<double> applicationCell(int carrier, int service);

/// The name for a cell of a NetFlow column that holds protocols, applications or flags. Nothing for any
/// other.
std::optional<QString> netFlowCellName(const Field& field, const QString& cell);

} // namespace flowsieve::capture
