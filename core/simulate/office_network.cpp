#include "core/simulate/office_network.h"

#include <array>

namespace flowsieve::simulate::office {

using namespace std::chrono_literals;

namespace {

constexpr Host windowsHost{.ttl = 128, .window = 64'240};
constexpr Host linuxHost{.ttl = 64, .window = 65'160, .timestamps = true};
constexpr Host macHost{.ttl = 64, .window = 65'535, .timestamps = true};
constexpr Host embeddedHost{.ttl = 255, .window = 8'760};

Host inOffice(Host host, int subnet, int number, bool wireless = false)
{
    host.address = addressOf(10, 20, subnet, number);
    host.mac = localMac(host.address);
    host.delay = wireless ? 3ms : 300us;
    host.loss = wireless ? 0.004 : 0.0002;
    return host;
}

/// An address keeps its system and its distance throughout.
Host onInternet(std::uint32_t address)
{
    constexpr std::array systems{linuxHost, linuxHost, macHost, windowsHost};
    Host host = systems[mix(address, 1) % systems.size()];
    const int hops = 5 + int(mix(address, 2) % 16);
    host.address = address;
    host.mac = localMac(addressOf(10, 20, 0, 1)); // The router's.
    host.ttl = std::uint8_t(host.ttl - hops);
    host.delay = 1ms * hops + 1ms * int(mix(address, 3) % (5 * hops));
    host.loss = 0.0003 * hops;
    return host;
}

} // namespace

Host workstation(int index)
{
    constexpr std::array systems{windowsHost, windowsHost, macHost, windowsHost, linuxHost};
    return inOffice(systems[index % systems.size()], 1, 10 + index, index % 3 == 0);
}

Host server(Server role)
{
    return inOffice(role == Server::Files ? windowsHost : linuxHost, 0, 10 + int(role));
}

Host printer(int index)
{
    return inOffice(embeddedHost, 2, 10 + index);
}

Host site(int index)
{
    return onInternet(addressOf(203, 0, 113, 1 + index));
}

Host stranger(int index)
{
    return onInternet((index % 2 == 0 ? addressOf(198, 51, 100, 1) : addressOf(192, 0, 2, 1)) + index / 2);
}

Host anyWorkstation(Dice& dice)
{
    return workstation(dice.between(0, workstationCount - 1));
}

Host anySite(Dice& dice)
{
    return site(dice.skewed(4, 257) - 4);
}

Host anyStranger(Dice& dice)
{
    return stranger(dice.between(0, 507));
}

Time lookUp(Episode& episode, const Host& client, const Host& resolver, DnsType type, std::string name,
            int recordBytes)
{
    Dice& dice = episode.dice;
    const DnsLookup lookup{std::uint16_t(dice.between(1, 65'535)), type, std::move(name),
                           std::uint32_t(dice.between(1, dice.oneOf({60, 300, 300, 3'600})))};
    Exchange exchange = episode.open(Protocol::Udp, client, resolver, port::dns);
    exchange.datagram(Side::Client, lookup.query());
    if (dice.chance(0.4)) // Not in the resolver's cache.
        exchange.wait(8ms, 90ms);
    exchange.datagram(Side::Server, lookup.answer(recordBytes));
    return episode.add(exchange);
}

} // namespace flowsieve::simulate::office
