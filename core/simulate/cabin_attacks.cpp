// The six attacks that Arunraj et al. staged (their table 3), at rates that make them a few percent of the
// frames.
#include "core/simulate/cabin_network.h"
#include "core/simulate/payloads.h"

#include <array>

namespace flowsieve::simulate::cabin {

using namespace std::chrono_literals;

namespace {

/// A laptop that is plugged in at one switch after another, with an address of its own or with `disguise`'s.
Host intruder(const Episode& episode, const std::optional<Host>& disguise = {})
{
    Host host = crewPanel();
    host.address = disguise ? disguise->address : addressOf(10, 30, 9, 66);
    host.mac = intruderMac;
    host.place = 1 + int(episode.number % (PlaceCount - 1));
    return host;
}

/// A fuzzer calls a unit in the server's name.
void forgeSomeIp(Episode& episode)
{
    Dice& dice = episode.dice;
    const int index = dice.between(0, unitCount - 1);
    Exchange exchange = openSomeIp(episode, intruder(episode, cabinServer()), unit(index));
    for (int calls = dice.between(4, 10); calls > 0; --calls) {
        const someip::Call call{serviceOf(index), std::uint16_t(dice.skewed(1, 200)), 1,
                                std::size_t(dice.between(0, 0xfffe))};
        exchange.datagram(Side::Client,
                          message(call,
                                  dice.oneOf({someip::Type::Request, someip::Type::RequestWithoutReturn}),
                                  noise(dice.skewed(1, 64) - 1, call.number)));
        exchange.wait(5ms, 200ms);
    }
    episode.add(exchange);
}

/// Replies that nobody asked for tell a device that the server's address is the intruder's.
void spoofArp(Episode& episode)
{
    Exchange exchange =
        episode.open(Protocol::Arp, anyDevice(episode.dice), intruder(episode, cabinServer()));
    for (int replies = episode.dice.between(4, 8); replies > 0; --replies) {
        exchange.packet(Side::Server, 0);
        exchange.wait(2s);
    }
    episode.add(exchange);
}

void browseWithoutLeave(Episode& episode)
{
    Dice& dice = episode.dice;
    for (int pages = dice.between(1, 3); pages > 0; --pages) {
        if (dice.chance(0.5))
            getPage(episode, intruder(episode), dice.oneOf({"/status", "/seats"}), "200 OK",
                    dice.skewed(120, 1'300));
        else
            getPage(episode, intruder(episode), dice.oneOf({"/maintenance", "/admin/users"}), "403 Forbidden",
                    150);
        episode.now += dice.between(1s, 4s);
    }
}

void flickerLights(Episode& episode)
{
    Dice& dice = episode.dice;
    const int index = dice.between(0, lightCount - 1);
    for (int commands = dice.between(4, 10); commands > 0; --commands) {
        setLight(episode, intruder(episode), index, commands % 2 * 100);
        episode.now += dice.between(100ms, 600ms);
    }
}

void pingDevice(Episode& episode)
{
    Host laptop = intruder(episode);
    laptop.mac = localMac(laptop.address); // The protocol alone marks this attack.
    Exchange exchange = episode.open(Protocol::Icmp, laptop, anyDevice(episode.dice));
    exchange.ping(episode.dice.between(2, 4));
    episode.add(exchange);
}

} // namespace

std::span<const Activity> attacks()
{
    using enum Activity::Rhythm;
    static constexpr auto activities = std::to_array<Activity>({
        {forgeSomeIp, 45s, Loose, "MAC manipulation"},
        {spoofArp, 45s, Loose, "ARP spoofing"},
        {browseWithoutLeave, 60s, Loose, "Forbidden access"},
        {flickerLights, 45s, Loose, "Light manipulation"},
        {pingDevice, 45s, Loose, "Ping"},
    });
    return activities;
}

std::optional<Conversation> replayOf(const Conversation& conversation)
{
    constexpr Time period = 90s;
    constexpr Time recording = 700ms;
    constexpr Time lag = 20s;
    if (!conversation.attack.empty() || conversation.protocol == Protocol::Arp
        || conversation.start() % period >= recording)
        return std::nullopt;
    Conversation copy = conversation;
    copy.vlan = replayVlan;
    copy.attack = "Replay";
    for (SimulatedPacket& packet : copy.packets)
        packet.time += lag;
    return copy;
}

} // namespace flowsieve::simulate::cabin
