#include "core/capture/capture_summary.h"

#include "core/base/tr.h"
#include "core/capture/flow_table.h"

#include <QJsonArray>

#include <numeric>

namespace flowsieve {

using capture::Content;

qint64 CaptureSummary::packets() const
{
    return std::reduce(packetsByContent.begin(), packetsByContent.end());
}

bool CaptureSummary::wantsPacketRows(qint64 rows) const
{
    constexpr qint64 enoughRows = 500;
    return options.rows == CaptureRows::Flows && rows < enoughRows
           && packets() >= (rows > 0 ? enoughRows : 1);
}

QStringList CaptureSummary::warnings() const
{
    constexpr auto reasons = std::to_array<std::pair<Content, const char*>>(
        {{Content::NotIp, TR_NOOP("%1 not IP (such as ARP)")},
         {Content::UnknownLink, TR_NOOP("%1 of an unknown link type")},
         {Content::CutShort, TR_NOOP("%1 cut off before their addresses or ports")},
         {Content::Malformed, TR_NOOP("%1 with a malformed header")}});
    const bool hasFlows = options.rows == CaptureRows::Flows;
    QStringList counts;
    for (const auto& [content, text] : reasons) {
        if (const qint64 count = packetsByContent[int(content)];
            count > 0 && (hasFlows || content != Content::NotIp))
            counts.append(Tr::tr(text).arg(count));
    }

    QStringList all = remarks;
    if (!counts.isEmpty()) {
        all.append((hasFlows ? Tr::tr("Packets that are in no flow, of %1 in all: %2.")
                             : Tr::tr("Packets whose records lack some fields, of %1 in all: %2."))
                       .arg(QString::number(packets()), counts.join(u", ")));
    }
    if (evictedFlows > 0) {
        all.append(Tr::tr("Flows that were ended early, because at most %1 can be open at once: %2.")
                       .arg(capture::FlowTable::mostOpenFlows)
                       .arg(evictedFlows));
    }
    if (packets() == 0)
        all.append(Tr::tr("The capture holds no packets."));
    return all;
}

QJsonObject CaptureSummary::toJson() const
{
    QJsonObject byContent;
    for (std::size_t content = 0; content < packetsByContent.size(); ++content)
        byContent[capture::contentNames(Content(content))] = packetsByContent[content];
    QJsonObject json = options.toJson();
    json["packets"] = packets();
    json["packets_by_content"] = byContent;
    json["evicted_flows"] = evictedFlows;
    json["working_folder"] = workingFolder;
    json["label_files"] = QJsonArray::fromStringList(labelFiles);
    json["remarks"] = QJsonArray::fromStringList(remarks);
    return json;
}

std::optional<CaptureSummary> CaptureSummary::fromJson(const QJsonValue& json)
{
    const std::optional<CaptureOptions> options = CaptureOptions::fromJson(json);
    if (!options)
        return std::nullopt;
    CaptureSummary summary{.options = *options,
                           .evictedFlows = json["evicted_flows"].toInteger(),
                           .workingFolder = json["working_folder"].toString(),
                           .labelFiles = json["label_files"].toVariant().toStringList(),
                           .remarks = json["remarks"].toVariant().toStringList()};
    for (std::size_t content = 0; content < summary.packetsByContent.size(); ++content)
        summary.packetsByContent[content] =
            json["packets_by_content"][capture::contentNames(Content(content))].toInteger();
    return summary;
}

} // namespace flowsieve
