#include "core/capture/protocol_names.h"

#include "core/base/number_text.h"
#include "core/capture/applications.h"

namespace flowsieve::capture {

namespace {

// clang-format off
constexpr auto ipProtocols = std::to_array<ProtocolName>({
    {1, "ICMP"}, {2, "IGMP"}, {4, "IPIP"}, {6, "TCP"}, {8, "EGP"}, {17, "UDP"}, {33, "DCCP"}, {41, "IPV6"},
    {46, "RSVP"}, {47, "GRE"}, {50, "ESP"}, {51, "AH"}, {58, "ICMPV6"}, {58, "ICMP6"}, {58, "IPV6-ICMP"},
    {88, "EIGRP"}, {89, "OSPF"}, {103, "PIM"}, {112, "VRRP"}, {115, "L2TP"}, {132, "SCTP"}, {136, "UDPLITE"},
    {0, "HOPOPT"}});
// clang-format on

constexpr auto etherTypes = std::to_array<ProtocolName>({{0, "OTHER"},
                                                         {4, "LLC"},
                                                         {0x0800, "IPV4"},
                                                         {0x0806, "ARP"},
                                                         {0x22f0, "AVTP"},
                                                         {0x8035, "RARP"},
                                                         {0x86dd, "IPV6"},
                                                         {0x8809, "LACP"},
                                                         {0x880b, "PPP"},
                                                         {0x8863, "PPPOE"},
                                                         {0x888e, "EAPOL"},
                                                         {0x8892, "PROFINET"},
                                                         {0x88a4, "ETHERCAT"},
                                                         {0x88b8, "GOOSE"},
                                                         {0x88cc, "LLDP"},
                                                         {0x88e5, "MACSEC"},
                                                         {0x88f7, "PTP"}});

const char* nameIn(std::span<const ProtocolName> names, int number)
{
    const auto found = std::ranges::find(names, number, &ProtocolName::number);
    return found == names.end() ? nullptr : found->name;
}

constexpr int outlook = 21;

/// L7_PROTO loses the zeros at its end, so 91.22 may be service 22 or 220. nDPI's numbers below 30 are
/// protocols that nothing carries, save Outlook's.
int serviceWrittenAs(int digits)
{
    while (digits * 10 < applicationNames().size())
        digits *= 10;
    return digits;
}

std::optional<QString> applicationName(const QString& cell)
{
    const QStringList& names = applicationNames();
    bool isNumber = false;
    const int first = cell.section(u'.', 0, 0).toUShort(&isNumber);
    const int written = cell.section(u'.', 1).toUShort();
    if (!isNumber || first >= names.size() || written >= names.size())
        return std::nullopt;
    if (written == 0)
        return names[first];
    const QString name = names[first] + u'.' + names[serviceWrittenAs(written)];
    return written == outlook ? name + " or " + names[outlook] : name;
}

} // namespace

std::string nameOf(IpProtocol protocol)
{
    // Logs write 0 for "none" far more often than for HOPOPT.
    const char* name = int(protocol) == 0 ? nullptr : nameIn(ipProtocols, int(protocol));
    return name ? name : std::to_string(int(protocol));
}

std::optional<IpProtocol> ipProtocolNamed(QStringView nameOrNumber)
{
    for (const auto& [number, name] : ipProtocols) {
        if (nameOrNumber.compare(QLatin1String(name), Qt::CaseInsensitive) == 0)
            return IpProtocol(number);
    }
    bool isNumber = false;
    const uint number = nameOrNumber.toUInt(&isNumber);
    return isNumber && number <= 0xff ? std::optional(IpProtocol(number)) : std::nullopt;
}

std::span<const ProtocolName> ipProtocolNames()
{
    return ipProtocols;
}

std::string nameOf(EtherType type)
{
    const char* name = nameIn(etherTypes, int(type));
    return name ? name : QString::asprintf("0x%04X", unsigned(type)).toStdString();
}

QStringList etherTypeNames()
{
    QStringList names;
    std::ranges::transform(etherTypes, std::back_inserter(names), &ProtocolName::name);
    return names;
}

std::string protocolNameOf(const Packet& packet)
{
    return packet.isIp() ? nameOf(packet.protocol) : nameOf(packet.etherType);
}

std::string tcpFlagNames(std::uint8_t flags)
{
    constexpr auto named = std::to_array<ProtocolName>({{Syn, "SYN"},
                                                        {Fin, "FIN"},
                                                        {Rst, "RST"},
                                                        {8, "PSH"},
                                                        {Ack, "ACK"},
                                                        {32, "URG"},
                                                        {64, "ECE"},
                                                        {128, "CWR"}});
    std::string text;
    for (const auto& [bit, name] : named) {
        if (flags & bit)
            text.append(text.empty() ? "" : " ").append(name);
    }
    return text;
}

std::string macText(const Mac& mac)
{
    return QByteArrayView(mac).toByteArray().toHex(':').toStdString();
}

bool holdsApplications(QStringView column)
{
    return sameName(column, u"L7_PROTO");
}

bool holdsTcpFlags(QStringView column)
{
    // Suricata's tcp.tcp_flags is hexadecimal.
    return column.endsWith(u"TCP_FLAGS", Qt::CaseInsensitive) && !column.contains(u'.');
}

const QStringList& applicationNames()
{
    static const QStringList names = ApplicationClassifier().names();
    return names;
}

std::optional<double> applicationCell(int carrier, int service)
{
    if (carrier == 0 || service == 0 || (serviceWrittenAs(service) != service && service != outlook))
        return std::nullopt;
    return parseNumber(Application{std::uint16_t(carrier), std::uint16_t(service)}.text());
}

std::optional<QString> netFlowCellName(const Field& field, const QString& cell)
{
    if (holdsApplications(field.name))
        return applicationName(cell);
    bool isNumber = false;
    const uint number = cell.toUInt(&isNumber);
    if (!isNumber || number > 0xff)
        return std::nullopt;
    if (field.meaning == Meaning::Protocol)
        return QString::fromStdString(nameOf(IpProtocol(number)));
    if (holdsTcpFlags(field.name))
        return number == 0 ? QStringLiteral("none")
                           : QString::fromStdString(tcpFlagNames(std::uint8_t(number)));
    return std::nullopt;
}

} // namespace flowsieve::capture
