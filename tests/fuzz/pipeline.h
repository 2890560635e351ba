// Everything of ours that frames go through on their way to flows and to packet records.
#pragma once

#include "core/capture/flow_columns.h"
#include "core/capture/flow_table.h"
#include "core/capture/packet_columns.h"
#include "core/capture/packet_decoder.h"

namespace flowsieve::capture {

inline void makeRowsOf(std::span<const Frame> frames, const Glossary& glossary)
{
    static FlowTable flows({}, 8); // nDPI takes long to start; the table is left empty each time
    PacketContext context({.someIpPorts = {30'490}});
    std::vector<Packet> packets;
    PacketDecoder().decode(frames, packets);

    std::vector<PacketRecord> records;
    for (Packet& packet : packets) {
        records.push_back(context.describe(packet));
        packet.ip = packet.ip.first(0); // nDPI's own parsers are not what is tested here
    }
    flows.addAll(packets);
    flows.drain(frames.size());
    const std::vector<Flow> ended = flows.takeEnded();
    if (frames.front().wireLength % 16
        == 0) { // making tables takes far longer than parsing, and reads no packet
        tableOf(ended, glossary);
        tableOf(records, glossary);
    }
}

} // namespace flowsieve::capture
