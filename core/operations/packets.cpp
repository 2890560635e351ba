#include "core/operations/packets.h"

#include "core/base/output_file.h"
#include "core/base/tr.h"
#include "core/capture/frame_reader.h"
#include "core/capture/packet_decoder.h"
#include "core/capture/packet_search.h"
#include "core/capture/pcap_writer.h"
#include "core/capture/protocol_names.h"
#include "core/ingest/inputs.h"
#include "core/operations/capture_places.h"

#include <algorithm>
#include <map>

namespace flowsieve {

namespace {

using capture::Packet;
using capture::PacketSearch;
using capture::Whereabouts;

PacketSearch searchFor(const Table& row, const PacketRequest& request)
{
    if (request.summary.capture)
        return PacketSearch::forCapturedRow(row);
    const std::optional<Whereabouts> whereabouts = Whereabouts::of(row);
    if (!whereabouts)
        throw Error(
            Tr::tr("This row comes from a log and has no addresses, so its packets cannot be found."));
    if (request.captures().isEmpty())
        throw Error(
            Tr::tr("This row comes from a log, which holds no packets. Attach the captures of that time."));
    return PacketSearch::forLoggedRow(*whereabouts);
}

qint64 forEachPacketOf(const PacketRequest& request, Task& task,
                       const std::function<void(const Packet&)>& visit)
{
    struct Complete : std::exception
    {};
    // A captured row's search begins in its own file, since it goes by the frame's number there.
    std::multimap<QString, PacketSearch> waiting;
    std::vector<PacketSearch> searches;
    for (Row index = 0; index < request.rows.rowCount(); ++index) {
        const Table row = request.rows.select(Rows{index});
        waiting.emplace(request.summary.capture ? row.fileNames().front() : request.captures().value(0),
                        searchFor(row, request));
    }
    capture::PacketDecoder decoder;
    capture::Glossary glossary;
    std::vector<Packet> packets;
    qint64 count = 0;
    const auto searchIn = [&](ByteStream& stream) {
        if (!capture::isCapture(stream.peek()))
            throw NotALog(stream.name(), Tr::tr("This is not a capture."));
        capture::FrameReader reader(stream.name(), std::bind_front(&ByteStream::waitAndRead, &stream),
                                    glossary);
        for (auto frames = reader.next(); !frames.empty(); frames = reader.next()) {
            decoder.decode(frames, packets);
            for (const Packet& packet : packets) {
                if (std::ranges::count_if(searches,
                                          [&](PacketSearch& search) { return search.takes(packet); })
                    > 0) {
                    visit(packet);
                    ++count;
                }
            }
            std::erase_if(searches, std::mem_fn(&PacketSearch::isComplete));
            if (searches.empty() && waiting.empty())
                throw Complete();
        }
    };

    const QStringList captures = request.captures();
    try {
        for (const QString& name : captures) {
            while (auto begun = waiting.extract(name))
                searches.push_back(begun.mapped());
            const QString place = placeOf(name, request.summary);
            const std::optional<QString> container = containerOf(place);
            if (!container)
                throw Error({place}, Tr::tr("The capture is no longer there."));
            Task part = task.part(1.0 / double(captures.size()));
            std::vector<SkippedFile> skipped;
            forEachInput({*container}, part, skipped, [&](ByteStream& stream, bool) {
                if (stream.name().startsWith(place))
                    searchIn(stream);
            });
            if (request.summary.capture && count == 0)
                break;
        }
    } catch (const Complete&) {
        return count;
    }
    if (count == 0)
        throw Error(Tr::tr("No packet in %1 has the addresses, ports and time of this row.")
                        .arg(captures.join(u", ")));
    return count;
}

QString endText(const Packet& packet, const capture::Endpoint& end, const std::optional<capture::Mac>& mac)
{
    if (!packet.isIp() && !packet.isArp())
        return mac ? QString::fromStdString(capture::macText(*mac)) : QString();
    QString address = QString::fromStdString(end.address.text());
    if (!packet.isIp() || !hasPorts(packet.protocol))
        return address;
    return QString(isIpv4(end.address) ? "%1:%2" : "[%1]:%2").arg(address).arg(end.port);
}

QString detailsOf(const Packet& packet)
{
    QStringList details;
    if (packet.tcpFlags != 0)
        details << QString::fromStdString(capture::tcpFlagNames(packet.tcpFlags));
    if (packet.isArp())
        details << (packet.operation == 1 ? Tr::tr("request") : Tr::tr("reply"));
    else if (packet.operation != capture::absent)
        details << Tr::tr("type %1, code %2").arg(packet.operation / 256).arg(packet.operation % 256);
    else if (packet.payloadLength > 0)
        details << Tr::tr("%1 bytes of data").arg(packet.payloadLength);
    if (packet.piece != Packet::Whole)
        details << Tr::tr("fragment");
    return details.join(u", ");
}

} // namespace

QStringList PacketRequest::captures() const
{
    if (!summary.capture)
        return summary.attachedCaptures;
    // A flow may go on in the later files of a series.
    const QStringList own = rows.fileNames();
    const auto first = std::ranges::find_first_of(summary.files, own);
    return first == summary.files.end() ? summary.files : QStringList(first, summary.files.end());
}

std::optional<QString> PacketRequest::movedCapture() const
{
    for (const QString& name : captures().mid(0, summary.capture ? 1 : -1)) {
        if (!containerOf(placeOf(name, summary)))
            return name;
    }
    return std::nullopt;
}

std::optional<QString> PacketRequest::wiresharkFilter() const
{
    constexpr double lastDigit = 1e-6;
    QStringList filters;
    for (Row row = 0; row < rows.rowCount(); ++row) {
        if (summary.capture && summary.capture->options.rows == CaptureRows::Packets)
            filters.append(QStringLiteral("frame.number == %1").arg(rows.lines[row]));
        else if (const std::optional<Whereabouts> whereabouts = Whereabouts::of(rows.select(Rows{row})))
            filters.append(
                whereabouts->wiresharkFilter(summary.capture ? lastDigit : PacketSearch::slackOfLogs));
    }
    if (filters.isEmpty())
        return std::nullopt;
    return filters.size() == 1 ? filters.front() : u'(' + filters.join(u") || (") + u')';
}

PacketList listPackets(const PacketRequest& request, Task& task)
{
    PacketList list;
    capture::Nanoseconds start{};
    list.count = forEachPacketOf(request, task, [&](const Packet& packet) {
        if (list.packets.empty())
            start = packet.frame.time;
        if (list.packets.size() < PacketList::longest) {
            list.packets.push_back({packet.frame.number, capture::secondsOf(packet.frame.time - start),
                                    endText(packet, packet.source, packet.sourceMac),
                                    endText(packet, packet.target, packet.targetMac),
                                    QString::fromStdString(protocolNameOf(packet)), packet.frame.wireLength,
                                    detailsOf(packet)});
        }
    });
    return list;
}

qint64 savePackets(const PacketRequest& request, const QString& path, Task& task)
{
    QStringList inputs = request.summary.files + request.summary.attachedCaptures;
    for (QString& name : inputs)
        name = placeOf(name, request.summary);
    OutputFile file(path, inputs);
    capture::PcapWriter writer(file);
    const qint64 count =
        forEachPacketOf(request, task, [&](const Packet& packet) { writer.write(packet.frame); });
    file.commit();
    return count;
}

} // namespace flowsieve
