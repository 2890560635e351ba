#include "core/capture/packet_search.h"

#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/base/tr.h"
#include "core/capture/protocol_names.h"

#include <cmath>

namespace flowsieve::capture {

namespace {

/// Whatever role the column was given.
std::optional<double> firstNumberOf(const Column* column)
{
    if (!column)
        return std::nullopt;
    const double number = column->field.storage() == Storage::Numbers
                              ? column->numbers.front()
                              : parseNumber(column->text[0]).value_or(qQNaN());
    return std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<std::uint16_t> firstPortOf(const Column* column)
{
    const double number = firstNumberOf(column).value_or(-1);
    return number >= 0 && number <= 0xffff ? std::optional(std::uint16_t(number)) : std::nullopt;
}

std::optional<Address> firstAddressOf(const Column* column)
{
    return column ? Address::parse(column->cell(0).toStdString()) : std::nullopt;
}

} // namespace

std::optional<Whereabouts> Whereabouts::of(const Table& row)
{
    const std::optional<Address> source = firstAddressOf(row.find(Meaning::SourceAddress));
    const std::optional<Address> target = firstAddressOf(row.find(Meaning::TargetAddress));
    if (!source || !target)
        return std::nullopt;
    const std::optional<std::uint16_t> sourcePort = firstPortOf(row.find(Meaning::SourcePort));
    const std::optional<std::uint16_t> targetPort = firstPortOf(row.find(Meaning::TargetPort));
    const Column* protocol = row.find(Meaning::Protocol);

    Whereabouts found{.source = {*source, sourcePort.value_or(0)},
                      .target = {*target, targetPort.value_or(0)},
                      .protocol = protocol ? ipProtocolNamed(protocol->cell(0)) : std::nullopt,
                      .start = firstNumberOf(row.find(Meaning::Start)),
                      .end = firstNumberOf(row.find(Meaning::End))};
    // Some logs put ICMP's type and code in place of the ports, and call both versions of it the same.
    found.hasPorts = sourcePort && targetPort && (!found.protocol || capture::hasPorts(*found.protocol));
    if (found.protocol == IpProtocol::Icmp && !isIpv4(*source))
        found.protocol = IpProtocol::Icmpv6;
    for (const QStringView inSeconds : {u"duration", u"dur"}) {
        if (const auto duration = firstNumberOf(row.find(inSeconds)); duration && found.start && !found.end)
            found.end = *found.start + *duration;
    }
    return found;
}

bool Whereabouts::includes(const Packet& packet) const
{
    const auto same = [&](const Endpoint& a, const Endpoint& b) {
        return hasPorts ? a == b : a.address == b.address;
    };
    return packet.isIp() && protocol.value_or(packet.protocol) == packet.protocol
           && ((same(source, packet.source) && same(target, packet.target))
               || (same(source, packet.target) && same(target, packet.source)));
}

QString Whereabouts::wiresharkFilter(double slack) const
{
    const QString network = isIpv4(source.address) ? "ip" : "ipv6";
    const bool isNamed = protocol && (capture::hasPorts(*protocol) || isIcmp(*protocol));
    const QString transport = isNamed ? QString::fromStdString(nameOf(*protocol)).toLower() : QString();
    QStringList terms;
    for (const Endpoint& one : {source, target}) {
        terms << QStringLiteral("%1.addr == %2").arg(network, QString::fromStdString(one.address.text()));
        if (hasPorts && isNamed)
            terms << QStringLiteral("%1.port == %2").arg(transport).arg(one.port);
        else if (hasPorts)
            terms << QStringLiteral("(tcp.port == %1 || udp.port == %1)").arg(one.port);
    }
    if (isNamed && !hasPorts)
        terms << transport;
    else if (protocol && !isNamed)
        terms
            << QStringLiteral("%1 == %2").arg(network == u"ip" ? "ip.proto" : "ipv6.nxt").arg(int(*protocol));
    if (start)
        terms << "frame.time_epoch >= " + QString::number(*start - slack, 'f', 6);
    if (end)
        terms << "frame.time_epoch <= " + QString::number(*end + slack, 'f', 6);
    terms.removeDuplicates();
    return terms.join(u" && ");
}

PacketSearch PacketSearch::forCapturedRow(const Table& row)
{
    PacketSearch search;
    search.m_whereabouts = Whereabouts::of(row);
    search.m_firstFrame = row.lines.front();
    const double packets =
        firstNumberOf(row.find(u"IN_PKTS")).value_or(1) + firstNumberOf(row.find(u"OUT_PKTS")).value_or(0);
    search.m_remaining = std::llround(packets);
    return search;
}

PacketSearch PacketSearch::forLoggedRow(const Whereabouts& whereabouts)
{
    PacketSearch search;
    search.m_whereabouts = whereabouts;
    return search;
}

bool PacketSearch::takes(const Packet& packet)
{
    return !isComplete() && (m_firstFrame ? takesCaptured(packet) : takesLogged(packet));
}

bool PacketSearch::takesCaptured(const Packet& packet)
{
    if (!m_key && packet.frame.number == m_firstFrame) {
        if (m_whereabouts && !packet.isArp() && !m_whereabouts->includes(packet))
            throw Error(Tr::tr("This is not the capture that the row was made from: packet %1 differs.")
                            .arg(*m_firstFrame));
        m_key = Heading::of(packet).key;
    } else if (!m_key || !packet.isIp() || Heading::of(packet).key != m_key) {
        return false;
    }
    --*m_remaining;
    return true;
}

bool PacketSearch::takesLogged(const Packet& packet)
{
    constexpr double longestPause = 300; // ends a flow whose row does not say when it ended
    const Whereabouts& row = *m_whereabouts;
    const double time = secondsOf(packet.frame.time);
    const double last =
        row.end ? *row.end + slackOfLogs : m_latest.value_or(row.start.value_or(0)) + longestPause;
    if (!row.includes(packet) || (row.start && (time < *row.start - slackOfLogs || time > last)))
        return false;
    m_latest = time;
    return true;
}

} // namespace flowsieve::capture
