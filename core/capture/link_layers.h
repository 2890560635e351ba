// Takes off what comes before the network layer: link headers, VLAN tags, MPLS labels and PPP.
#pragma once

#include "core/capture/packet.h"

namespace flowsieve::capture {

/// Some bytes, and what the header before them says that they are.
struct Cargo
{
    EtherType type = EtherType::None;
    Bytes bytes;
};

/// What the frame's link header carries, with its MAC addresses put into `packet`. Nothing if the link type
/// is unknown.
std::optional<Cargo> openLink(LinkType link, Bytes frame, Packet& packet);

/// Goes through Ethernet headers, tags, labels and PPP to what they carry, and notes them in `packet`.
Cargo unwrap(Cargo cargo, Packet& packet);

} // namespace flowsieve::capture
