#include "core/simulate/some_ip.h"

#include "core/simulate/conversation.h"
#include "core/simulate/octets.h"

namespace flowsieve::simulate::someip {

std::string message(const Call& call, Type type, const std::string& payload)
{
    constexpr quint8 version = 1; // Of the protocol, and of every interface.
    constexpr quint8 noError = 0;
    return octets(call.service, call.method, u32(8 + payload.size()), call.client,
                  u16(1 + call.number % 0xffff), version, version, u8(type), noError)
           + payload;
}

std::string discovery(Entry entry, std::uint16_t service, std::uint16_t instance, std::uint32_t sender,
                      std::size_t number)
{
    constexpr quint32 rebootAndUnicast = 0xc000'0000;
    constexpr quint32 version1ForAMinute = 0x0100'003c;
    constexpr quint8 ipv4Endpoint = 4;
    const std::string option = entry == Entry::Subscribed
                                   ? std::string()
                                   : octets(u16(9), ipv4Endpoint, u8(0), sender, u8(0), u8(Protocol::Udp),
                                            entry == Entry::Offer ? servicePort : clientPort);
    const quint32 minorVersionOrEventGroup = entry == Entry::Offer ? 0 : 1;
    return message({0xffff, 0x8100, 0, number}, Type::Notification,
                   octets(rebootAndUnicast, u32(16), u8(entry), u16(0), u8(option.empty() ? 0 : 0x10),
                          service, instance, version1ForAMinute, minorVersionOrEventGroup, u32(option.size()))
                       + option);
}

} // namespace flowsieve::simulate::someip
