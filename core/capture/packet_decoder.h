// Reads the headers of frames, from the link layer to the ports.
#pragma once

#include "core/capture/packet.h"
#include "core/capture/recent_map.h"

namespace flowsieve::capture {

class PacketDecoder
{
public:
    /// One packet for each frame, in `packets`. A later fragment gets the ports of its first fragment.
    void decode(std::span<const Frame> frames, std::vector<Packet>& packets);

private:
    struct DatagramKey
    {
        Address source;
        Address target;
        std::uint32_t id = 0;

        bool operator==(const DatagramKey&) const = default;
    };

    struct FirstFragment
    {
        IpProtocol protocol{};
        std::uint16_t sourcePort = 0;
        std::uint16_t targetPort = 0;
        int operation = absent;
    };

    void joinFragment(Packet& packet);

    RecentMap<DatagramKey, FirstFragment> m_firstFragments;
};

} // namespace flowsieve::capture
