// The attacks on the simulated office, from the blatant to those that one flow alone hardly gives away.
#include "core/simulate/office_network.h"

#include <array>

namespace flowsieve::simulate::office {

using namespace std::chrono_literals;

namespace {

/// `host` sending hand-made packets, which lack its system's usual window and options.
Host withRawSocket(Host host, std::uint16_t window)
{
    host.window = window;
    host.timestamps = false;
    return host;
}

/// An infected workstation looks for services on a server, with half-open or with full connections.
void scanPorts(Episode& episode)
{
    constexpr std::array openPorts{port::dns, port::smb, port::imaps, port::https, port::ssh}; // By Server
    Dice& dice = episode.dice;
    const int role = dice.between(0, int(openPorts.size()) - 1);
    const bool halfOpen = dice.chance(0.6);
    const Host scanner = halfOpen ? withRawSocket(workstation(14), 1'024) : workstation(14);
    for (int probes = dice.between(25, 55); probes > 0; --probes) {
        const auto target = dice.chance(0.05) ? openPorts[role] : std::uint16_t(dice.skewed(20, 10'000));
        Exchange exchange = episode.open(Protocol::Tcp, scanner, server(Server(role)), target);
        if (target != openPorts[role]) {
            exchange.knock();
            if (Server(role) != Server::Files) // Its firewall drops what it does not serve.
                exchange.refuse();
        } else if (halfOpen) {
            exchange.knock();
            exchange.accept();
            exchange.packet(Side::Client, 0, tcp::rst);
        } else {
            exchange.connect();
            exchange.packet(Side::Client, 0, tcp::rst | tcp::ack);
        }
        episode.add(exchange);
        episode.now += dice.between(1ms, 60ms);
    }
}

/// SYNs from forged addresses. The web server answers until its backlog is full.
void floodWithSyns(Episode& episode)
{
    Dice& dice = episode.dice;
    const Host origin = withRawSocket(anyStranger(dice), 512);
    for (int sent = 0, count = dice.between(35, 65); sent < count; ++sent) {
        Host forged = origin;
        forged.address = anyStranger(dice).address;
        Exchange exchange = episode.open(Protocol::Tcp, forged, server(Server::Web), port::https);
        exchange.knock();
        if (sent < 25)
            exchange.accept();
        episode.add(exchange);
        episode.now += dice.between(50us, 2ms);
    }
}

void guessPasswords(Episode& episode)
{
    Dice& dice = episode.dice;
    const Host attacker = anyStranger(dice);
    for (int connections = dice.between(10, 20); connections > 0; --connections) {
        Exchange exchange = episode.open(Protocol::Tcp, attacker, server(Server::Build), port::ssh);
        exchange.connectSsh();
        for (int guesses = dice.between(3, 6); guesses > 0; --guesses) {
            exchange.send(Side::Client, 84 + 8 * dice.between(0, 2));
            exchange.wait(1800ms, 2400ms); // The server delays each refusal.
            exchange.send(Side::Server, 52);
        }
        exchange.close(Side::Server);
        episode.add(exchange);
        episode.now += dice.between(500ms, 4s);
    }
}

/// Data leaves in long names, and orders come back in the answers.
void tunnelThroughDns(Episode& episode)
{
    Dice& dice = episode.dice;
    const DnsType type = dice.oneOf({DnsType::Txt, DnsType::Txt, DnsType::Cname, DnsType::A});
    for (int queries = dice.between(12, 28); queries > 0; --queries) {
        const std::string name = encodedName(dice.between(50, 230), episode.now.count());
        const int recordBytes = type == DnsType::A ? 16 : dice.between(30, 250);
        episode.now = lookUp(episode, workstation(21), server(Server::Names), type, name, recordBytes);
        episode.now += dice.between(100ms, 2s);
    }
}

/// An archive is uploaded in pieces, the smaller of which are the size of an ordinary document.
void exfiltrate(Episode& episode)
{
    Dice& dice = episode.dice;
    for (int pieces = dice.between(2, 4); pieces > 0; --pieces) {
        Exchange exchange = episode.open(Protocol::Tcp, workstation(8), site(201), port::https);
        exchange.connectTls();
        exchange.ask(dice.skewed(400'000, 5'000'000), 240);
        exchange.close();
        episode.now = episode.add(exchange) + 1s;
    }
}

/// An implant asks for orders over HTTPS, much as a chat program asks for news.
void beacon(Episode& episode)
{
    Dice& dice = episode.dice;
    Exchange exchange = episode.open(Protocol::Tcp, workstation(31), site(177), port::https);
    exchange.connectTls();
    const int orders = dice.chance(0.1) ? dice.skewed(500, 8'000) : 140;
    exchange.ask(dice.between(380, 420), orders);
    exchange.close();
    episode.add(exchange);
}

} // namespace

std::span<const Activity> attacks()
{
    using enum Activity::Rhythm;
    static constexpr auto activities = std::to_array<Activity>({
        {scanPorts, 200s, Loose, "Port scan"},
        {floodWithSyns, 300s, Loose, "SYN flood"},
        {guessPasswords, 150s, Loose, "SSH brute force"},
        {tunnelThroughDns, 180s, Loose, "DNS tunnel"},
        {exfiltrate, 70s, Loose, "Exfiltration"},
        {beacon, 15s, Clock, "Beacon"},
    });
    return activities;
}

} // namespace flowsieve::simulate::office
