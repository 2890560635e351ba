// IP addresses as 16 bytes, which sort and compare by prefix. IPv4 is mapped into IPv6 (RFC 4291).
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace flowsieve {

struct Address
{
    std::array<unsigned char, 16> bytes{};

    static std::optional<Address> parse(std::string_view text);
    std::string text() const;

    auto operator<=>(const Address&) const = default;
};

/// 0.0.0.0. All but its last four bytes are those of every IPv4 address.
inline constexpr Address unspecifiedIpv4{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff}};

bool isIpv4(const Address& address);

} // namespace flowsieve
