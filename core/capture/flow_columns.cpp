#include "core/capture/flow_columns.h"

#include "core/capture/column_maker.h"

#include <QCryptographicHash>

#include <cmath>

namespace flowsieve::capture {

namespace {

using FlowColumns = ColumnMaker<Flow>;

double millisecondsBetween(Nanoseconds first, Nanoseconds last)
{
    return double((last - first) / std::chrono::milliseconds(1));
}

double millisecondsOf(const Direction& direction)
{
    return millisecondsBetween(direction.first, direction.last);
}

// Each rate is taken over at least one tick of its clock: a second here, a millisecond below.
double bytesPerSecond(const Direction& direction)
{
    return std::round(1000 * double(direction.bytes) / std::max(millisecondsOf(direction), 1000.0));
}

double bitsPerSecond(const Direction& direction)
{
    return std::round(8000 * double(direction.bytes) / std::max(millisecondsOf(direction), 1.0));
}

template <typename Get>
auto inward(Get get)
{
    return [get](const Flow& flow) { return std::invoke(get, flow.in); };
}

template <typename Get>
auto outward(Get get)
{
    return [get](const Flow& flow) { return std::invoke(get, flow.out); };
}

void addEndpoint(FlowColumns& columns, const Endpoint& (Flow::*endpoint)() const, const Field& address,
                 const Field& port)
{
    columns.levels(address, [&](const Flow& flow) { return (flow.*endpoint)().address; }, &Address::text);
    columns.numbers(
        port, [&](const Flow& flow) { return hasPorts(flow.protocol()) ? (flow.*endpoint)().port : 0; });
}

void addVolumes(FlowColumns& columns)
{
    columns.numbers({"IN_BYTES", Role::Number, Meaning::Bytes}, inward(&Direction::bytes));
    columns.number("IN_PKTS", inward(&Direction::packets));
    columns.number("OUT_BYTES", outward(&Direction::bytes));
    columns.numbers({"OUT_PKTS", Role::Number, Meaning::ReplyPackets}, outward(&Direction::packets));
    columns.category("TCP_FLAGS", [](const Flow& flow) { return flow.in.tcpFlags | flow.out.tcpFlags; });
    columns.category("CLIENT_TCP_FLAGS", inward(&Direction::tcpFlags));
    columns.category("SERVER_TCP_FLAGS", outward(&Direction::tcpFlags));
    columns.number("FLOW_DURATION_MILLISECONDS",
                   [](const Flow& flow) { return millisecondsBetween(flow.first, flow.last); });
    columns.number("DURATION_IN", inward(millisecondsOf));
    columns.number("DURATION_OUT", outward(millisecondsOf));
    columns.number("MIN_TTL", &Flow::leastTtl);
    columns.number("MAX_TTL", &Flow::greatestTtl);
    columns.number("LONGEST_FLOW_PKT", &Flow::longest);
    columns.number("SHORTEST_FLOW_PKT", &Flow::shortest);
    columns.number("MIN_IP_PKT_LEN", &Flow::shortest);
    columns.number("MAX_IP_PKT_LEN", &Flow::longest);
    columns.number("SRC_TO_DST_SECOND_BYTES", inward(bytesPerSecond));
    columns.number("DST_TO_SRC_SECOND_BYTES", outward(bytesPerSecond));
    columns.number("RETRANSMITTED_IN_BYTES", inward(&Direction::retransmittedBytes));
    columns.number("RETRANSMITTED_IN_PKTS", inward(&Direction::retransmittedPackets));
    columns.number("RETRANSMITTED_OUT_BYTES", outward(&Direction::retransmittedBytes));
    columns.number("RETRANSMITTED_OUT_PKTS", outward(&Direction::retransmittedPackets));
    columns.number("SRC_TO_DST_AVG_THROUGHPUT", inward(bitsPerSecond));
    columns.number("DST_TO_SRC_AVG_THROUGHPUT", outward(bitsPerSecond));
    constexpr std::array sizeNames{"NUM_PKTS_UP_TO_128_BYTES", "NUM_PKTS_128_TO_256_BYTES",
                                   "NUM_PKTS_256_TO_512_BYTES", "NUM_PKTS_512_TO_1024_BYTES",
                                   "NUM_PKTS_1024_TO_1514_BYTES"};
    for (std::size_t size = 0; size < sizeNames.size(); ++size)
        columns.number(sizeNames[size], [&](const Flow& flow) { return flow.packetsBySize[size]; });
    columns.number("TCP_WIN_MAX_IN", inward(&Direction::largestWindow));
    columns.number("TCP_WIN_MAX_OUT", outward(&Direction::largestWindow));
}

void addMessages(FlowColumns& columns)
{
    columns.category("ICMP_TYPE", &Flow::icmpTypeAndCode);
    columns.category("ICMP_IPV4_TYPE", [](const Flow& flow) {
        return flow.protocol() == IpProtocol::Icmp ? flow.icmpTypeAndCode / 256 : 0;
    });
    columns.number("DNS_QUERY_ID", [](const Flow& flow) { return flow.dns.id; });
    columns.category("DNS_QUERY_TYPE", [](const Flow& flow) { return flow.dns.type; });
    columns.number("DNS_TTL_ANSWER", [](const Flow& flow) { return flow.dns.answerTtl; });
    columns.category("FTP_COMMAND_RET_CODE", &Flow::ftpReplyCode);
}

/// Version 1 with seed 0, in base 64: the name that Zeek, Suricata and Wireshark give the same flow.
std::string communityId(const Flow& flow)
{
    const IpProtocol protocol = flow.protocol();
    const bool isOneWay =
        isIcmp(protocol) && !icmpCounterpart(protocol, std::uint8_t(flow.icmpTypeAndCode / 256));
    const Endpoint& one = isOneWay ? flow.source() : flow.key.lower;
    const Endpoint& other = isOneWay ? flow.target() : flow.key.higher;

    std::array<unsigned char, 40> input{};
    auto* end = input.begin() + 2; // after the seed
    const int addressBytes = isIpv4(one.address) && isIpv4(other.address) ? 4 : 16;
    for (const Endpoint* endpoint : {&one, &other})
        end = std::copy_n(endpoint->address.bytes.end() - addressBytes, addressBytes, end);
    *end = std::uint8_t(protocol);
    end += 2;
    if (hasPorts(protocol) || isIcmp(protocol)) {
        qToBigEndian(one.port, end);
        qToBigEndian(other.port, end + 2);
        end += 4;
    }
    const QByteArray digest =
        QCryptographicHash::hash(QByteArrayView(input.begin(), end), QCryptographicHash::Sha1);
    return digest.toBase64().prepend("1:").toStdString();
}

} // namespace

Table tableOf(std::span<const Flow> flows, const Glossary& glossary)
{
    FlowColumns columns(flows);
    addEndpoint(columns, &Flow::source, {"IPV4_SRC_ADDR", Role::Identifier, Meaning::SourceAddress},
                {"L4_SRC_PORT", Role::Identifier, Meaning::SourcePort});
    addEndpoint(columns, &Flow::target, {"IPV4_DST_ADDR", Role::Identifier, Meaning::TargetAddress},
                {"L4_DST_PORT", Role::Identifier, Meaning::TargetPort});
    columns.category("PROTOCOL", [](const Flow& flow) { return flow.key.protocol; }, Meaning::Protocol);
    columns.levels({"L7_PROTO", Role::Category}, &Flow::application, &Application::text);
    addVolumes(columns);
    addMessages(columns);
    columns.numbers({"FIRST_SEEN", Role::Time, Meaning::Start},
                    [](const Flow& flow) { return secondsOf(flow.first); });
    columns.numbers({"LAST_SEEN", Role::Time, Meaning::End},
                    [](const Flow& flow) { return secondsOf(flow.last); });
    columns.levels(
        {"VLAN", Role::Identifier}, [](const Flow& flow) { return flow.key.vlan; },
        [](int vlan) { return vlan == absent ? std::string() : std::to_string(vlan); });
    columns.texts({"COMMUNITY_ID", Role::Identifier}, communityId);
    columns.levels({"END_REASON", Role::Identifier}, &Flow::endReason,
                   [](EndReason reason) { return endReasonNames(reason).toStdString(); });
    return std::move(columns).finish(
        glossary, [](const Flow& flow) { return RowOrigin{flow.file, flow.firstFrame, flow.marking}; });
}

std::optional<QStringList> wordsOfFlowColumn(const Field& field)
{
    if (field.isAddress() || field.name == u"COMMUNITY_ID")
        return std::nullopt;
    return field.name == u"END_REASON" ? QStringList(endReasonNames.names.begin(), endReasonNames.names.end())
                                       : QStringList();
}

} // namespace flowsieve::capture
