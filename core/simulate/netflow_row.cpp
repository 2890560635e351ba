#include "core/simulate/netflow_row.h"

#include "core/base/number_text.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace flowsieve::simulate {

namespace {

double millisecondsOf(Time span)
{
    return double(std::chrono::floor<std::chrono::milliseconds>(span).count());
}

/// What one side sent.
struct SideTotals
{
    double bytes = 0;
    double packets = 0;
    double retransmittedBytes = 0;
    double retransmittedPackets = 0;
    std::uint8_t flags = 0;
    std::uint16_t window = 0;
    Time first{};
    Time last{};

    void add(const SimulatedPacket& packet)
    {
        if (packets == 0)
            first = packet.time;
        last = packet.time;
        bytes += packet.length;
        packets += 1;
        if (packet.retransmitted) {
            retransmittedBytes += packet.length;
            retransmittedPackets += 1;
        }
        flags |= packet.flags;
        window = std::max(window, packet.window);
    }

    double milliseconds() const { return millisecondsOf(last - first); }

    // Each rate is taken over at least one tick of its clock: a second here, a millisecond below.
    double bytesPerSecond() const { return std::round(1000 * bytes / std::max(milliseconds(), 1000.0)); }
    double bitsPerSecond() const { return std::round(8000 * bytes / std::max(milliseconds(), 1.0)); }
};

struct FlowTotals
{
    SideTotals in;
    SideTotals out;
    std::uint8_t leastTtl = 255;
    std::uint8_t greatestTtl = 0;
    std::uint16_t shortest = 65'535;
    std::uint16_t longest = 0;
    std::array<double, 5> packetsBySize{};

    void add(const SimulatedPacket& packet)
    {
        (packet.sender == Side::Client ? in : out).add(packet);
        leastTtl = std::min(leastTtl, packet.ttl);
        greatestTtl = std::max(greatestTtl, packet.ttl);
        shortest = std::min(shortest, packet.length);
        longest = std::max(longest, packet.length);
        const int length = packet.length;
        packetsBySize[int(length > 128) + int(length > 256) + int(length > 512) + int(length > 1024)] += 1;
    }
};

/// nDPI's number for the application. It goes by the port alone, so it says nothing about the label.
int applicationOf(const Conversation& conversation)
{
    constexpr int icmp = 81;
    constexpr auto byPort = std::to_array<std::pair<int, int>>({{port::https, 91},
                                                                {port::dns, 5},
                                                                {port::smb, 41},
                                                                {port::imaps, 51},
                                                                {port::smtps, 29},
                                                                {port::ntp, 9},
                                                                {port::ssh, 92},
                                                                {port::http, 7},
                                                                {port::rtp, 87}});
    if (conversation.protocol == Protocol::Icmp)
        return icmp;
    const auto* found = std::ranges::find(byPort, conversation.serverPort, &std::pair<int, int>::first);
    return found == byPort.end() ? 0 : found->second;
}

template <typename... Numbers>
void appendCells(std::string& csv, Numbers... numbers)
{
    ((appendNumber(csv, double(numbers)), csv += ','), ...);
}

void appendEndpoint(std::string& csv, std::uint32_t address, std::uint16_t portNumber)
{
    for (const unsigned shift : {24U, 16U, 8U, 0U}) {
        appendNumber(csv, double((address >> shift) & 0xffU));
        csv += shift > 0 ? '.' : ',';
    }
    appendCells(csv, portNumber);
}

} // namespace

std::string_view netFlowHeader()
{
    return "IPV4_SRC_ADDR,L4_SRC_PORT,IPV4_DST_ADDR,L4_DST_PORT,PROTOCOL,L7_PROTO,"
           "IN_BYTES,IN_PKTS,OUT_BYTES,OUT_PKTS,"
           "TCP_FLAGS,CLIENT_TCP_FLAGS,SERVER_TCP_FLAGS,"
           "FLOW_DURATION_MILLISECONDS,DURATION_IN,DURATION_OUT,"
           "MIN_TTL,MAX_TTL,"
           "LONGEST_FLOW_PKT,SHORTEST_FLOW_PKT,MIN_IP_PKT_LEN,MAX_IP_PKT_LEN,"
           "SRC_TO_DST_SECOND_BYTES,DST_TO_SRC_SECOND_BYTES,"
           "RETRANSMITTED_IN_BYTES,RETRANSMITTED_IN_PKTS,RETRANSMITTED_OUT_BYTES,RETRANSMITTED_OUT_PKTS,"
           "SRC_TO_DST_AVG_THROUGHPUT,DST_TO_SRC_AVG_THROUGHPUT,"
           "NUM_PKTS_UP_TO_128_BYTES,NUM_PKTS_128_TO_256_BYTES,NUM_PKTS_256_TO_512_BYTES,"
           "NUM_PKTS_512_TO_1024_BYTES,NUM_PKTS_1024_TO_1514_BYTES,"
           "TCP_WIN_MAX_IN,TCP_WIN_MAX_OUT,"
           "ICMP_TYPE,ICMP_IPV4_TYPE,"
           "DNS_QUERY_ID,DNS_QUERY_TYPE,DNS_TTL_ANSWER,"
           "FTP_COMMAND_RET_CODE,Label,Attack\n";
}

void appendNetFlowRow(std::string& csv, const Conversation& conversation)
{
    FlowTotals flow;
    for (const SimulatedPacket& packet : conversation.packets)
        flow.add(packet);
    const SideTotals& in = flow.in;
    const SideTotals& out = flow.out;
    constexpr int echoRequest = 8;
    const int icmpType = conversation.protocol == Protocol::Icmp ? echoRequest : 0;
    constexpr int noFtpReply = 0;
    const bool attack = !conversation.attack.empty();

    appendEndpoint(csv, conversation.clientAddress, conversation.clientPort);
    appendEndpoint(csv, conversation.serverAddress, conversation.serverPort);
    appendCells(csv, conversation.protocol, applicationOf(conversation));
    appendCells(csv, in.bytes, in.packets, out.bytes, out.packets);
    appendCells(csv, in.flags | out.flags, in.flags, out.flags);
    appendCells(csv, millisecondsOf(conversation.end() - conversation.start()), in.milliseconds(),
                out.milliseconds());
    appendCells(csv, flow.leastTtl, flow.greatestTtl);
    appendCells(csv, flow.longest, flow.shortest, flow.shortest, flow.longest);
    appendCells(csv, in.bytesPerSecond(), out.bytesPerSecond());
    appendCells(csv, in.retransmittedBytes, in.retransmittedPackets, out.retransmittedBytes,
                out.retransmittedPackets);
    appendCells(csv, in.bitsPerSecond(), out.bitsPerSecond());
    for (const double packets : flow.packetsBySize)
        appendCells(csv, packets);
    appendCells(csv, in.window, out.window);
    appendCells(csv, icmpType * 256, icmpType);
    appendCells(csv, conversation.dns.id, conversation.dns.type, conversation.dns.answerTtl);
    appendCells(csv, noFtpReply, attack);
    csv += attack ? conversation.attack : "Benign";
    csv += '\n';
}

} // namespace flowsieve::simulate
