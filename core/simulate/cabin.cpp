#include "core/simulate/cabin.h"

#include "core/simulate/cabin_network.h"
#include "core/simulate/recording.h"
#include "core/simulate/timeline.h"
#include "core/simulate/wire.h"

#include <QDir>

#include <deque>

namespace flowsieve {

namespace simulate::cabin {

namespace {

bool isSeenAt(int place, const Conversation& conversation, const SimulatedPacket& packet)
{
    const int client = conversation.client.place;
    const int server = conversation.server.place;
    return place == client || place == server || (place == Backbone && client != server)
           || isForEveryone(conversation, packet);
}

/// By the paper's rule, under which a device's answer to the intruder is no attack unless it is an echo.
std::string_view attackIn(const Conversation& conversation, const SimulatedPacket& packet)
{
    const bool marked = conversation.host(packet.sender).mac == intruderMac || conversation.vlan == replayVlan
                        || conversation.protocol == Protocol::Icmp;
    return marked ? conversation.attack : std::string_view();
}

void play(const CabinOptions& options, const PacketSink& sink, Task& task)
{
    Scenario scenario(options.seed);
    scenario.add(work());
    if (options.attacks)
        scenario.add(attacks());

    Timeline timeline(sink);
    const Time end = std::chrono::minutes(options.minutes);
    for (std::size_t count = 0;; ++count) {
        Conversation conversation = scenario.next();
        const Time now = std::min(conversation.start(), end);
        timeline.playUntil(now);
        if (now == end)
            return;
        if (count % 1024 == 0)
            task.report(double(now.count()) / double(end.count()));
        if (std::optional<Conversation> replay = options.attacks ? replayOf(conversation) : std::nullopt)
            timeline.add(std::move(*replay));
        timeline.add(std::move(conversation));
    }
}

} // namespace

} // namespace simulate::cabin

QStringList simulateCabin(const CabinOptions& options, const QString& path, Task& task)
{
    using namespace simulate;
    QStringList points;
    for (int place = 0; place < cabin::PlaceCount; ++place)
        points.append(QStringLiteral("device-%1").arg(place + 1));

    const bool isFolder = path.endsWith(u'/') || QFileInfo(path).isDir();
    QStringList paths;
    std::deque<Recording> recordings;
    if (isFolder) {
        QDir().mkpath(path); // If this fails, so does the first file, which says why.
        for (const QString& point : std::as_const(points))
            recordings.emplace_back(paths.emplace_back(QDir(path).filePath(point + ".pcap")));
    } else {
        recordings.emplace_back(paths.emplace_back(path), points);
    }

    const auto record = [&](const Conversation& conversation, const SimulatedPacket& packet) {
        for (int place = 0; place < cabin::PlaceCount; ++place) {
            if (cabin::isSeenAt(place, conversation, packet))
                recordings[isFolder ? place : 0].add(conversation, packet,
                                                     cabin::attackIn(conversation, packet), place);
        }
    };
    cabin::play(options, record, task);
    for (Recording& recording : recordings)
        recording.commit();
    return paths;
}

} // namespace flowsieve
