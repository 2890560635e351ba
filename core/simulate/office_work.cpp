// The benign traffic of the simulated office: about five flows a second.
#include "core/simulate/office_network.h"

#include <array>

namespace flowsieve::simulate::office {

using namespace std::chrono_literals;

namespace {

std::string anyName(Dice& dice)
{
    const std::size_t length = dice.skewed(10, 56);
    std::string name = "example";
    while (name.size() < length) {
        name.insert(0, dice.oneOf({"www.", "cdn.", "api.", "mail.", "static.", "login.", "shop.", "news.",
                                   "eu.", "edge.", "updates.", "images."}));
    }
    return name;
}

Time lookUpName(Episode& episode, const Host& client, const Host& resolver, DnsType type)
{
    Dice& dice = episode.dice;
    const int addresses = dice.skewed(1, 6) * (type == DnsType::A ? 16 : 28);
    const int more = dice.chance(0.4) ? dice.between(24, 90) : 0;
    return lookUp(episode, client, resolver, type, anyName(dice), addresses + more);
}

/// Several requests with pauses between them, each drawn from its range of bytes.
void converse(Exchange& exchange, Dice& dice, int requests, std::pair<int, int> requestBytes,
              std::pair<int, int> answerBytes, Time longestPause)
{
    for (; requests > 0; --requests) {
        const int request = dice.skewed(requestBytes.first, requestBytes.second);
        exchange.ask(request, dice.skewed(answerBytes.first, answerBytes.second));
        exchange.wait(0us, longestPause);
    }
}

void fetchPage(Episode& episode, const Host& client, const Host& webServer)
{
    Dice& dice = episode.dice;
    Exchange exchange = episode.open(Protocol::Tcp, client, webServer, port::https);
    exchange.connectTls();
    converse(exchange, dice, dice.skewed(1, 5), {150, 1'800}, {300, 90'000}, 400ms);
    if (dice.chance(0.5)) // Kept alive for a request that never comes.
        exchange.wait(2s, 20s);
    if (dice.chance(0.12))
        exchange.packet(Side::Client, 0, tcp::rst | tcp::ack);
    else
        exchange.close(dice.chance(0.7) ? Side::Client : Side::Server);
    episode.add(exchange);
}

void browse(Episode& episode)
{
    Dice& dice = episode.dice;
    const Host client = anyWorkstation(dice);
    if (dice.chance(0.7))
        episode.now = lookUpName(episode, client, server(Server::Names), DnsType::A);
    for (int connections = dice.between(1, 3); connections > 0; --connections) {
        episode.now += dice.between(1ms, 300ms);
        fetchPage(episode, client, anySite(dice));
    }
}

void visitOurSite(Episode& episode)
{
    fetchPage(episode, anyStranger(episode.dice), server(Server::Web));
}

void resolveName(Episode& episode)
{
    const DnsType type =
        episode.dice.oneOf({DnsType::A, DnsType::Aaaa, DnsType::Aaaa, DnsType::Https, DnsType::Ptr});
    lookUpName(episode, anyWorkstation(episode.dice), server(Server::Names), type);
}

void resolveUpstream(Episode& episode)
{
    const DnsType type =
        episode.dice.oneOf({DnsType::A, DnsType::A, DnsType::A, DnsType::Aaaa, DnsType::Txt});
    lookUpName(episode, server(Server::Names), site(52), type);
}

/// Chat and sync programs ask their service for news.
void pollService(Episode& episode)
{
    Dice& dice = episode.dice;
    const Host client = anyWorkstation(dice);
    Exchange exchange = episode.open(Protocol::Tcp, client, site(dice.between(0, 5)), port::https);
    exchange.connectTls();
    converse(exchange, dice, 1, {200, 900}, {120, 1'500}, 50ms);
    exchange.close();
    episode.add(exchange);
}

void uploadDocument(Episode& episode)
{
    Exchange exchange = episode.open(Protocol::Tcp, anyWorkstation(episode.dice), site(2), port::https);
    exchange.connectTls();
    converse(exchange, episode.dice, 1, {30'000, 2'000'000}, {300, 900}, 2s);
    exchange.close();
    episode.add(exchange);
}

void useMail(Episode& episode)
{
    Dice& dice = episode.dice;
    const bool sending = dice.chance(0.25);
    Exchange exchange = episode.open(Protocol::Tcp, anyWorkstation(dice), server(Server::Mail),
                                     sending ? port::smtps : port::imaps);
    exchange.connectTls();
    converse(exchange, dice, dice.between(3, 6), {40, 120}, {50, 600}, 20ms);
    if (sending || dice.chance(0.4))
        exchange.send(sending ? Side::Client : Side::Server, dice.skewed(2'000, 300'000));
    exchange.close();
    episode.add(exchange);
}

void useFileShare(Episode& episode)
{
    Dice& dice = episode.dice;
    Exchange exchange = episode.open(Protocol::Tcp, anyWorkstation(dice), server(Server::Files), port::smb);
    exchange.connect();
    exchange.frameWith(smbTransformHeader);
    exchange.ask(dice.between(1'700, 3'300), 260); // The session's set-up, with a Kerberos ticket.
    converse(exchange, dice, dice.skewed(3, 14), {90, 380}, {80, 1'200}, 60ms);
    if (dice.chance(0.6)) {
        const Side sender = dice.chance(0.7) ? Side::Server : Side::Client;
        exchange.send(sender, dice.skewed(4'000, 600'000));
    }
    exchange.wait(1s, 15s);
    exchange.close();
    episode.add(exchange);
}

void useShell(Episode& episode)
{
    Dice& dice = episode.dice;
    const Host developer = workstation(4 + 5 * dice.between(0, 7));
    Exchange exchange = episode.open(Protocol::Tcp, developer, server(Server::Build), port::ssh);
    exchange.connectSsh();
    exchange.ask(dice.between(400, 900), 28);
    if (dice.chance(0.5)) // Keystrokes and their echoes.
        converse(exchange, dice, dice.skewed(10, 90), {36, 44}, {36, 400}, 1s);
    else
        converse(exchange, dice, 2, {100, 4'000}, {200, 200'000}, 200ms);
    exchange.close();
    episode.add(exchange);
}

void printDocument(Episode& episode)
{
    Dice& dice = episode.dice;
    const Host client = anyWorkstation(dice);
    Exchange exchange = episode.open(Protocol::Tcp, client, printer(dice.between(0, 2)), port::printer);
    exchange.connect();
    converse(exchange, dice, 1, {20'000, 900'000}, {40, 120}, 3s);
    exchange.close();
    episode.add(exchange);
}

void setClock(Episode& episode)
{
    Exchange exchange =
        episode.open(Protocol::Udp, anyWorkstation(episode.dice), server(Server::Names), port::ntp);
    for (const Side sender : {Side::Client, Side::Server})
        exchange.datagram(sender, ntpMessage(sender, episode.now));
    episode.add(exchange);
}

void callByVideo(Episode& episode)
{
    Dice& dice = episode.dice;
    Host relay = site(7);
    Host caller = anyWorkstation(dice);
    relay.delay = caller.delay = 2ms; // The two streams do not wait for each other.
    Exchange exchange = episode.open(Protocol::Udp, caller, relay, port::rtp);
    const bool cameraOn = dice.chance(0.7);
    for (int frame = 0, frames = dice.between(500, 2'500); frame < frames; ++frame) {
        const int sent = cameraOn ? dice.between(500, 1'200) : dice.between(70, 160);
        exchange.packet(Side::Client, sent, 0, rtpOpening(Side::Client, frame, sent));
        const int received = dice.between(600, 1'200);
        exchange.packet(Side::Server, received, 0, rtpOpening(Side::Server, frame, received));
        exchange.wait(29ms);
    }
    episode.add(exchange);
}

/// The build server checks in turn that the others are up.
void pingServer(Episode& episode)
{
    const int turn = int(episode.number % 7);
    const Host target = turn < 4 ? server(Server(turn)) : printer(turn - 4);
    Exchange exchange = episode.open(Protocol::Icmp, server(Server::Build), target);
    exchange.ping(3);
    episode.add(exchange);
}

/// A site that is down, or a service on the build server that is not running.
void failToConnect(Episode& episode)
{
    Dice& dice = episode.dice;
    const Host client = anyWorkstation(dice);
    const bool silent = dice.chance(0.5);
    const Host target = silent ? anySite(dice) : server(Server::Build);
    Exchange exchange =
        episode.open(Protocol::Tcp, client, target,
                     silent ? port::https : dice.oneOf<std::uint16_t>({80, 3000, 5432, 8080}));
    exchange.knock(silent ? dice.between(1, 4) : 0);
    if (!silent)
        exchange.refuse();
    episode.add(exchange);
}

} // namespace

std::span<const Activity> work()
{
    static constexpr auto activities = std::to_array<Activity>({
        {browse, 900ms},
        {visitOurSite, 4s},
        {resolveName, 2500ms},
        {resolveUpstream, 5s},
        {pollService, 4s},
        {uploadDocument, 60s},
        {useMail, 4s},
        {useFileShare, 3s},
        {useShell, 25s},
        {printDocument, 40s},
        {setClock, 8s},
        {callByVideo, 90s},
        {pingServer, 15s, Activity::Rhythm::Clock},
        {failToConnect, 10s},
    });
    return activities;
}

} // namespace flowsieve::simulate::office
