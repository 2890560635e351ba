#include "core/simulate/cabin_network.h"

#include "core/simulate/octets.h"

namespace flowsieve::simulate::cabin {

using namespace std::chrono_literals;

namespace {

Host pluggedIn(int place, int number)
{
    const std::uint32_t address = addressOf(10, 30, place, number);
    return {.address = address,
            .mac = localMac(address),
            .window = 29'200,
            .delay = place == Wireless ? 3ms : 400us,
            .loss = place == Wireless ? 0.004 : 0,
            .place = place};
}

} // namespace

Host cabinServer()
{
    return pluggedIn(Backbone, 1);
}

Host crewPanel()
{
    return pluggedIn(CrewStation, 1);
}

Host tablet(int index)
{
    return pluggedIn(Wireless, 10 + index);
}

Host light(int index)
{
    return pluggedIn(Forward + index / 2, 50 + index % 2);
}

Host unit(int index)
{
    return pluggedIn(Forward + index / 4, 10 + index % 4);
}

std::uint16_t serviceOf(int unitIndex)
{
    constexpr int seatService = 0x1001;
    constexpr int firstGalleyService = 0x2001; // Smoke, water, oven and chiller.
    return u16(unit(unitIndex).place == Galley ? firstGalleyService + unitIndex % 4 : seatService);
}

Host anyDevice(Dice& dice)
{
    return dice.oneOf({crewPanel(), tablet(dice.between(0, 2)), light(dice.between(0, lightCount - 1)),
                       unit(dice.between(0, unitCount - 1)), unit(dice.between(0, unitCount - 1))});
}

Exchange openSomeIp(Episode& episode, const Host& client, const Host& provider)
{
    Exchange exchange = episode.open(Protocol::Udp, client, provider, someip::servicePort);
    exchange.conversation().clientPort = someip::clientPort;
    return exchange;
}

void setLight(Episode& episode, const Host& sender, int index, int brightness)
{
    constexpr std::uint16_t lightPort = 40'100;
    constexpr quint32 warmWhite = 0x00ff'e0b0;
    Exchange exchange = episode.open(Protocol::Udp, sender, light(index), lightPort);
    exchange.conversation().clientPort = lightPort;
    exchange.datagram(Side::Client,
                      "LGT" + octets(u8(index), u16(episode.number), u16(brightness), warmWhite));
    exchange.datagram(Side::Server, "ACK" + octets(u8(index), u16(episode.number)));
    episode.add(exchange);
}

void getPage(Episode& episode, const Host& client, const std::string& path, const std::string& status,
             int bodyBytes)
{
    Exchange exchange = episode.open(Protocol::Tcp, client, cabinServer(), port::http);
    exchange.connect();
    exchange.say(Side::Client,
                 "GET " + path + " HTTP/1.1\r\nHost: cabin.example\r\nConnection: close\r\n\r\n");
    exchange.wait(1ms, 12ms);
    exchange.say(Side::Server, "HTTP/1.1 " + status + "\r\nContent-Type: text/plain\r\nContent-Length: "
                                   + std::to_string(bodyBytes) + "\r\n\r\n" + std::string(bodyBytes, '.'));
    exchange.close(Side::Server);
    episode.add(exchange);
}

} // namespace flowsieve::simulate::cabin
