#include "core/capture/packet_columns.h"

#include "core/capture/column_maker.h"
#include "core/capture/protocol_names.h"

#include <cmath>

namespace flowsieve::capture {

namespace {

using PacketColumns = ColumnMaker<PacketRecord>;

template <typename Get>
auto ofPacket(Get get)
{
    return [get](const PacketRecord& record) { return std::invoke(get, *record.packet); };
}

template <typename Message>
auto ofMessage(Message PacketRecord::* message, int Message::* field)
{
    return [=](const PacketRecord& record) { return record.*message.*field; };
}

double numberOrMissing(int value)
{
    return value == absent ? qQNaN() : value;
}

std::string messageTypeName(MessageType type)
{
    constexpr auto someIpTypes = std::to_array<std::pair<int, const char*>>(
        {{0, "request"}, {1, "request-no-return"}, {2, "notification"}, {0x80, "response"}, {0x81, "error"}});
    constexpr std::array s7Types{"0", "job", "ack", "ack-data", "4", "5", "6", "user-data"};
    const auto* someIp = std::ranges::find(someIpTypes, type.number, &std::pair<int, const char*>::first);
    switch (type.family) {
    case MessageType::NoMessage:
        return {};
    case MessageType::NewSession:
        return "first";
    case MessageType::Arp:
    case MessageType::Modbus:
        if (type.number == 1 || type.number == 2)
            return type.number == 1 ? "request" : "response";
        break;
    case MessageType::SomeIp:
        if (someIp != someIpTypes.end())
            return someIp->second;
        break;
    case MessageType::S7:
        if (type.number < s7Types.size())
            return s7Types[type.number];
        break;
    }
    return std::to_string(type.number);
}

template <typename Get>
void addMessageType(PacketColumns& columns, const char* name, MessageType::Family family, Get get)
{
    columns.levels({name, Role::Category}, get, [&](int type) {
        return type == absent ? std::string() : messageTypeName({family, std::uint8_t(type)});
    });
}

/// The columns of one end of a packet.
struct End
{
    QString prefix;
    std::optional<Mac> Packet::* mac;
    Endpoint Packet::* endpoint;
    PacketRecord::Client asClient;
    Meaning address;
    Meaning port;
};

void addEnd(PacketColumns& columns, const End& end)
{
    constexpr int client = -2;
    struct MaybeMac
    {
        Mac mac;
        bool isPresent;
        bool operator==(const MaybeMac&) const = default;
    };
    const auto macOf = [&](const Packet& packet) {
        return MaybeMac{(packet.*end.mac).value_or(Mac()), (packet.*end.mac).has_value()};
    };
    columns.levels({end.prefix + "_mac", Role::Category}, ofPacket(macOf), [](const MaybeMac& value) {
        return value.isPresent ? macText(value.mac) : std::string();
    });

    // The port stands for whether there is an address at all.
    const auto addressOf = [&](const Packet& packet) {
        return Endpoint{(packet.*end.endpoint).address, packet.isIp() || packet.isArp()};
    };
    columns.levels({end.prefix + "_ip", Role::Category, end.address}, ofPacket(addressOf),
                   [](const Endpoint& value) { return value.port ? value.address.text() : std::string(); });

    const auto portOf = ofPacket([&](const Packet& packet) {
        return packet.isIp() && hasPorts(packet.protocol) ? int((packet.*end.endpoint).port) : absent;
    });
    columns.numbers({end.prefix + "_port", Role::Identifier, end.port},
                    [&](const PacketRecord& record) { return numberOrMissing(portOf(record)); });
    columns.levels(
        {end.prefix + "_port_class", Role::Category},
        [&](const PacketRecord& record) { return record.client == end.asClient ? client : portOf(record); },
        [](int port) { return port == client   ? "client"
                              : port == absent ? ""
                                               : std::to_string(port); });
}

void addHeaders(PacketColumns& columns)
{
    constexpr int ipOffset = 1 << 16; // keeps IP's protocols apart from Ethernet's types
    columns.levels({"protocol", Role::Category, Meaning::Protocol}, ofPacket([](const Packet& packet) {
                       return packet.isIp() ? ipOffset + int(packet.protocol) : int(packet.etherType);
                   }),
                   [](int number) {
                       return number >= ipOffset ? nameOf(IpProtocol(number - ipOffset))
                                                 : nameOf(EtherType(number));
                   });
    columns.numbers({"length", Role::Number, Meaning::Bytes},
                    ofPacket([](const Packet& packet) { return packet.frame.wireLength; }));
    columns.category("vlan", ofPacket(&Packet::vlan));
    columns.category("tcp_flags", ofPacket([](const Packet& packet) {
                         return packet.carries(IpProtocol::Tcp) ? packet.tcpFlags : absent;
                     }));
    columns.category("icmp_type", ofPacket([](const Packet& packet) {
                         return packet.isIp() && packet.operation != absent ? packet.operation / 256 : absent;
                     }));
    addMessageType(columns, "arp_type", MessageType::Arp,
                   ofPacket([](const Packet& packet) { return packet.isArp() ? packet.operation : absent; }));
}

void addControlMessages(PacketColumns& columns)
{
    constexpr auto someIp = &PacketRecord::someIp;
    columns.category("someip_service", ofMessage(someIp, &SomeIpMessage::service));
    columns.category("someip_method", ofMessage(someIp, &SomeIpMessage::method));
    addMessageType(columns, "someip_type", MessageType::SomeIp, ofMessage(someIp, &SomeIpMessage::type));
    columns.category("someip_return_code", ofMessage(someIp, &SomeIpMessage::returnCode));
    columns.number("someip_messages", &PacketRecord::someIpMessages);

    constexpr auto modbus = &PacketRecord::modbus;
    columns.category("modbus_unit", ofMessage(modbus, &ModbusMessage::unit));
    columns.category("modbus_function", ofMessage(modbus, &ModbusMessage::function));
    columns.category("modbus_exception", ofMessage(modbus, &ModbusMessage::exception));
    columns.category("modbus_address", ofMessage(modbus, &ModbusMessage::address));
    columns.number("modbus_quantity",
                   [](const PacketRecord& record) { return std::max(record.modbus.quantity, 0); });

    addMessageType(columns, "s7_type", MessageType::S7, ofMessage(&PacketRecord::s7, &S7Message::type));
    columns.category("s7_function", ofMessage(&PacketRecord::s7, &S7Message::function));
}

/// Shorter gaps count as 10 ms, since they say more about the recorder's clock than about the sender.
/// A conversation's first packet has 0.
double coarseGap(const PacketRecord& record)
{
    constexpr std::int64_t finest = 10;
    return record.gap ? double(std::max<std::int64_t>(*record.gap / std::chrono::milliseconds(1), finest))
                      : 0;
}

} // namespace

Table tableOf(std::span<const PacketRecord> records, const Glossary& glossary)
{
    PacketColumns columns(records);
    columns.numbers({"time", Role::Time, Meaning::Start},
                    ofPacket([](const Packet& packet) { return secondsOf(packet.frame.time); }));
    columns.levels({"capture_point", Role::Identifier},
                   ofPacket([](const Packet& packet) { return packet.frame.capturePoint; }),
                   [&](TextCells::Code code) { return glossary.capturePoints.levels()[code]; });
    addEnd(columns, {"src", &Packet::sourceMac, &Packet::source, PacketRecord::Source, Meaning::SourceAddress,
                     Meaning::SourcePort});
    addEnd(columns, {"dst", &Packet::targetMac, &Packet::target, PacketRecord::Target, Meaning::TargetAddress,
                     Meaning::TargetPort});
    addHeaders(columns);
    addControlMessages(columns);
    columns.number("gap_ms", coarseGap);
    columns.levels({"previous_type", Role::Category}, &PacketRecord::previousType, messageTypeName);
    columns.category("mac_changed", &PacketRecord::macChanged);
    return std::move(columns).finish(glossary, ofPacket([](const Packet& packet) {
                                         return RowOrigin{packet.frame.file, packet.frame.number,
                                                          packet.marking};
                                     }));
}

std::optional<QStringList> wordsOfPacketColumn(const Field& field)
{
    using enum MessageType::Family;
    const auto typesOf = [](std::initializer_list<MessageType::Family> families) {
        QStringList names;
        for (const MessageType::Family family : families) {
            for (int number = 0; number <= 0xff; ++number)
                names.append(QString::fromStdString(messageTypeName({family, std::uint8_t(number)})));
        }
        names.removeIf([](const QString& name) { return name.front().isDigit(); });
        names.removeDuplicates();
        return names;
    };
    if (field.isAddress() || field.name.endsWith(u"_mac") || field.name == u"capture_point")
        return std::nullopt;
    if (field.meaning == Meaning::Protocol)
        return etherTypeNames();
    if (field.name.endsWith(u"_port_class"))
        return QStringList{"client"};
    if (field.name == u"arp_type")
        return typesOf({Arp});
    if (field.name == u"someip_type")
        return typesOf({SomeIp});
    if (field.name == u"s7_type")
        return typesOf({S7});
    return field.name == u"previous_type" ? typesOf({NewSession, Arp, Modbus, SomeIp, S7}) : QStringList();
}

QMap<QString, Role> rolesOfRegimeStudy()
{
    QMap<QString, Role> roles;
    for (const Field& field : tableOf(std::span<const PacketRecord>(), {}).fields()) {
        if (field.isFeature())
            roles[field.name] = Role::Identifier;
    }
    for (const char* name : {"src_ip", "dst_ip", "src_mac", "dst_mac", "src_port", "dst_port", "protocol",
                             "someip_service", "someip_method"})
        roles[name] = Role::Category;
    roles["time"] = roles["length"] = Role::Number;
    return roles;
}

} // namespace flowsieve::capture
