// The messages of SOME/IP and of its service discovery, as AUTOSAR specifies them.
#pragma once

#include <cstdint>
#include <string>

namespace flowsieve::simulate::someip {

constexpr std::uint16_t discoveryPort = 30'490;
constexpr std::uint16_t servicePort = 30'501;
constexpr std::uint16_t clientPort = 30'502;

enum class Type : std::uint8_t { Request = 0, RequestWithoutReturn = 1, Notification = 2, Response = 0x80 };

struct Call
{
    std::uint16_t service = 0;
    std::uint16_t method = 0; ///< An event's has the top bit set.
    std::uint16_t client = 0;
    std::size_t number = 0; ///< From 0. The session ID follows from it.
};

std::string message(const Call& call, Type type, const std::string& payload);

enum class Entry : std::uint8_t { Offer = 1, Subscribe = 6, Subscribed = 7 };

/// A message of service discovery with one entry, which names the sender's UDP endpoint if it needs to.
std::string discovery(Entry entry, std::uint16_t service, std::uint16_t instance, std::uint32_t sender,
                      std::size_t number);

} // namespace flowsieve::simulate::someip
