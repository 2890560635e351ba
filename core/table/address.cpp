#include "core/table/address.h"

#include <arpa/inet.h>

#include <algorithm>

namespace flowsieve {

namespace {

constexpr std::array<unsigned char, 12> ipv4Prefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff};

} // namespace

std::optional<Address> Address::parse(std::string_view text)
{
    const std::string terminated(text);
    Address address;
    if (inet_pton(AF_INET, terminated.c_str(), &address.bytes[ipv4Prefix.size()]) == 1)
        std::ranges::copy(ipv4Prefix, address.bytes.begin());
    else if (inet_pton(AF_INET6, terminated.c_str(), address.bytes.data()) != 1)
        return std::nullopt;
    return address;
}

std::string Address::text() const
{
    if (std::equal(ipv4Prefix.begin(), ipv4Prefix.end(), bytes.begin())) {
        return std::to_string(bytes[12]) + '.' + std::to_string(bytes[13]) + '.' + std::to_string(bytes[14])
               + '.' + std::to_string(bytes[15]);
    }
    std::array<char, INET6_ADDRSTRLEN> text{};
    return inet_ntop(AF_INET6, bytes.data(), text.data(), text.size());
}

} // namespace flowsieve
