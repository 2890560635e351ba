// The machines of the simulated aircraft cabin, in 10.30.0.0/16. Six switches hang on the server's, and each
// of the seven is a capture point.
#pragma once

#include "core/simulate/scenario.h"
#include "core/simulate/some_ip.h"

#include <optional>

namespace flowsieve::simulate::cabin {

enum Place { Backbone, CrewStation, Forward, Middle, Aft, Galley, Wireless, PlaceCount };

// What Arunraj et al. marked their attacks with. The third mark is ICMP, which the cabin never uses.
constexpr std::uint64_t intruderMac = 0xabcd'ef12'3456;
constexpr std::uint16_t replayVlan = 255;

constexpr int unitCount = 16;
constexpr int lightCount = 8;

Host cabinServer();
Host crewPanel();
Host tablet(int index);
Host light(int index);

/// Offers a SOME/IP service: twelve above the seats, and four in the galley.
Host unit(int index);
std::uint16_t serviceOf(int unitIndex);

/// Any machine but the server.
Host anyDevice(Dice& dice);

/// Datagrams from a client's usual port to a service's.
Exchange openSomeIp(Episode& episode, const Host& client, const Host& provider);

/// The lights take a plain datagram, and acknowledge it.
void setLight(Episode& episode, const Host& sender, int index, int brightness);

/// One request to the server's web pages, on a connection of its own.
void getPage(Episode& episode, const Host& client, const std::string& path, const std::string& status,
             int bodyBytes);

std::span<const Activity> work();

/// Five of the six. A replay needs traffic to record: see replayOf().
std::span<const Activity> attacks();

/// The later copy of a benign conversation, if the intruder was recording when it started.
std::optional<Conversation> replayOf(const Conversation& conversation);

} // namespace flowsieve::simulate::cabin
