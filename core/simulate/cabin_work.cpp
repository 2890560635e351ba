// The benign traffic of the simulated cabin: mostly the server going round its devices.
#include "core/simulate/cabin_network.h"
#include "core/simulate/payloads.h"

#include <array>

namespace flowsieve::simulate::cabin {

using namespace std::chrono_literals;

namespace {

/// Whose turn it is, for an activity that goes round the units, and how many turns they have had.
struct Turn
{
    explicit Turn(const Episode& episode)
        : index(int(episode.number % unitCount))
        , round(episode.number / unitCount)
    {}

    int index;
    std::size_t round;
};

std::string anyData(Dice& dice, int bytes)
{
    return noise(bytes, dice.between(0, 0xffff));
}

Exchange openDiscovery(Episode& episode, const Host& from, const Host& to)
{
    Exchange exchange = episode.open(Protocol::Udp, from, to, someip::discoveryPort);
    exchange.conversation().clientPort = someip::discoveryPort;
    return exchange;
}

void offerService(Episode& episode)
{
    constexpr Host everyone{.address = addressOf(239, 255, 0, 30), .mac = 0x0100'5e7f'001e};
    const auto [index, round] = Turn(episode);
    Exchange exchange = openDiscovery(episode, unit(index), everyone);
    exchange.datagram(Side::Client, someip::discovery(someip::Entry::Offer, serviceOf(index),
                                                      std::uint16_t(index + 1), unit(index).address, round));
    episode.add(exchange);
}

void renewSubscription(Episode& episode)
{
    const Turn turn(episode);
    const auto entry = [&](someip::Entry type) {
        return someip::discovery(type, serviceOf(turn.index), std::uint16_t(turn.index + 1),
                                 cabinServer().address, turn.round);
    };
    Exchange exchange = openDiscovery(episode, cabinServer(), unit(turn.index));
    exchange.datagram(Side::Client, entry(someip::Entry::Subscribe));
    exchange.datagram(Side::Server, entry(someip::Entry::Subscribed));
    episode.add(exchange);
}

void callMethod(Episode& episode, const Host& client, const Host& provider, const someip::Call& call,
                int argumentBytes, int resultBytes)
{
    Exchange exchange = openSomeIp(episode, client, provider);
    exchange.datagram(Side::Client,
                      message(call, someip::Type::Request, anyData(episode.dice, argumentBytes)));
    exchange.wait(200us, 3ms);
    exchange.datagram(Side::Server,
                      message(call, someip::Type::Response, anyData(episode.dice, resultBytes)));
    episode.add(exchange);
}

void pollUnit(Episode& episode)
{
    constexpr std::uint16_t getStatus = 1;
    const auto [index, round] = Turn(episode);
    callMethod(episode, cabinServer(), unit(index), {serviceOf(index), getStatus, 1, round}, 0,
               unit(index).place == Galley ? 24 : 12);
}

/// A call button, a reading light or a temperature.
void notifyServer(Episode& episode)
{
    Dice& dice = episode.dice;
    const int index = dice.between(0, unitCount - 1);
    const int event = dice.skewed(1, 3);
    Exchange exchange = openSomeIp(episode, cabinServer(), unit(index));
    exchange.datagram(Side::Server,
                      message({serviceOf(index), std::uint16_t(0x8000 + event), 0, episode.number},
                              someip::Type::Notification, anyData(dice, 4 * event)));
    episode.add(exchange);
}

/// The crew reads or changes signs, scenes and temperatures, a few of them often and the others seldom.
void operateCabin(Episode& episode)
{
    constexpr std::uint16_t cabinService = 0x3001;
    Dice& dice = episode.dice;
    const Host client = dice.chance(0.7) ? crewPanel() : tablet(dice.between(0, 2));
    const int method = dice.skewed(1, 8);
    callMethod(episode, client, cabinServer(),
               {cabinService, std::uint16_t(method), std::uint16_t(client.address), episode.number},
               2 * method, method % 2 == 0 ? 4 : dice.between(16, 96));
}

void refreshLight(Episode& episode)
{
    const int brightness = 40 + 20 * int(episode.now / 5min % 4);
    setLight(episode, cabinServer(), int(episode.number % lightCount), brightness);
}

void showStatus(Episode& episode)
{
    Dice& dice = episode.dice;
    const Host client = dice.chance(0.4) ? crewPanel() : tablet(dice.between(0, 2));
    const char* path = dice.oneOf({"/status", "/status", "/seats", "/galley/stock", "/flight"});
    getPage(episode, client, path, "200 OK", dice.skewed(120, 1'300));
}

void resolveAddress(Episode& episode)
{
    const Host device = anyDevice(episode.dice);
    Exchange exchange = episode.dice.chance(0.5) ? episode.open(Protocol::Arp, device, cabinServer())
                                                 : episode.open(Protocol::Arp, cabinServer(), device);
    exchange.packet(Side::Client, 0);
    exchange.packet(Side::Server, 0);
    episode.add(exchange);
}

} // namespace

std::span<const Activity> work()
{
    using enum Activity::Rhythm;
    static constexpr auto activities = std::to_array<Activity>({
        {offerService, 625ms, Clock},
        {renewSubscription, 2s, Clock},
        {pollUnit, 125ms, Clock},
        {notifyServer, 400ms},
        {operateCabin, 600ms},
        {refreshLight, 250ms, Clock},
        {showStatus, 1500ms},
        {resolveAddress, 3s},
    });
    return activities;
}

} // namespace flowsieve::simulate::cabin
