// The machines of the simulated office, in 10.20.0.0/16, and its Internet, in the ranges of RFC 5737.
#pragma once

#include "core/simulate/payloads.h"
#include "core/simulate/scenario.h"

namespace flowsieve::simulate::office {

constexpr int workstationCount = 40;

enum class Server { Names, Files, Mail, Web, Build };

Host workstation(int index);
Host server(Server role);
Host printer(int index);

/// A service on the Internet, from 0 to 253.
Host site(int index);

/// Somebody else's machine on the Internet, from 0 to 507.
Host stranger(int index);

Host anyWorkstation(Dice& dice);

/// A few sites get most of the visits.
Host anySite(Dice& dice);
Host anyStranger(Dice& dice);

/// A query whose answer holds about `recordBytes`. Returns when the answer came.
Time lookUp(Episode& episode, const Host& client, const Host& resolver, DnsType type, std::string name,
            int recordBytes);

/// What goes on in the office on any day.
std::span<const Activity> work();

std::span<const Activity> attacks();

} // namespace flowsieve::simulate::office
