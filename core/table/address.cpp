#include "core/table/address.h"

#include <arpa/inet.h>

#include <algorithm>

namespace flowsieve {

bool isIpv4(const Address& address)
{
    return std::equal(address.bytes.begin(), address.bytes.end() - 4, unspecifiedIpv4.bytes.begin());
}

std::optional<Address> Address::parse(std::string_view text)
{
    const std::string terminated(text);
    Address address = unspecifiedIpv4;
    if (inet_pton(AF_INET, terminated.c_str(), address.bytes.end() - 4) == 1
        || inet_pton(AF_INET6, terminated.c_str(), address.bytes.data()) == 1)
        return address;
    return std::nullopt;
}

std::string Address::text() const
{
    if (isIpv4(*this)) {
        return std::to_string(bytes[12]) + '.' + std::to_string(bytes[13]) + '.' + std::to_string(bytes[14])
               + '.' + std::to_string(bytes[15]);
    }
    std::array<char, INET6_ADDRSTRLEN> text{};
    return inet_ntop(AF_INET6, bytes.data(), text.data(), text.size());
}

} // namespace flowsieve
