#include "core/filter/named_numbers.h"

namespace flowsieve::filtering {

std::span<const NamedNumber> namedNumbersOf(const FilterField& field)
{
    static constexpr auto flags =
        std::to_array<NamedNumber>({{"yes", 1}, {"no", 0}, {"true", 1}, {"false", 0}});
    static constexpr auto truths = std::to_array<NamedNumber>({{"attack", 1}, {"benign", 0}});
    static constexpr auto protocols = std::to_array<NamedNumber>(
        {{"tcp", 6},    {"udp", 17},   {"icmp", 1},   {"icmpv6", 58}, {"icmp6", 58},   {"ipv6-icmp", 58},
         {"hopopt", 0}, {"igmp", 2},   {"ipip", 4},   {"egp", 8},     {"dccp", 33},    {"ipv6", 41},
         {"rsvp", 46},  {"gre", 47},   {"esp", 50},   {"ah", 51},     {"eigrp", 88},   {"ospf", 89},
         {"pim", 103},  {"vrrp", 112}, {"l2tp", 115}, {"sctp", 132},  {"udplite", 136}});

    if (field.kind == FilterField::Flag)
        return flags;
    if (field.kind == FilterField::Truth)
        return truths;
    if (field.meaning == Meaning::Protocol)
        return protocols;
    return {};
}

} // namespace flowsieve::filtering
