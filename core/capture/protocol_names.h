// The names that people know the numbers in packets and flows by.
#pragma once

#include "core/capture/packet.h"

namespace flowsieve::capture {

/// Such as "TCP"; the number if it has no well-known name.
std::string nameOf(IpProtocol protocol);
std::optional<IpProtocol> ipProtocolNamed(QStringView nameOrNumber);

/// Such as "ARP", or "0x88B5".
std::string nameOf(EtherType type);

/// The IP protocol's name, or else the frame's type.
std::string protocolNameOf(const Packet& packet);

/// Such as "SYN ACK". Empty for none.
std::string tcpFlagNames(std::uint8_t flags);

std::string macText(const Mac& mac);

/// The name for a cell of a NetFlow column that holds protocols, applications or flags. Nothing for any
/// other.
std::optional<QString> netFlowCellName(const Field& field, const QString& cell);

} // namespace flowsieve::capture
