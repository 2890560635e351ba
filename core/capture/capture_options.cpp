#include "core/capture/capture_options.h"

#include <QJsonArray>

#include <algorithm>

namespace flowsieve {

QJsonObject CaptureOptions::toJson() const
{
    QJsonArray ports;
    for (const quint16 port : someIpPorts)
        ports.append(port);
    return {{"rows", captureRowsNames(rows)},
            {"idle_timeout", idleSeconds},
            {"active_timeout", activeSeconds},
            {"someip_ports", ports}};
}

std::optional<CaptureOptions> CaptureOptions::fromJson(const QJsonValue& json)
{
    const std::optional<CaptureRows> rows = captureRowsNames.parse(json["rows"].toString());
    if (!rows)
        return std::nullopt;
    const auto timeout = [&](const char* key) {
        return std::clamp(json[QLatin1String(key)].toDouble(), shortestTimeout, longestTimeout);
    };
    CaptureOptions options{*rows, timeout("idle_timeout"), timeout("active_timeout")};
    for (const QJsonValue port : json["someip_ports"].toArray())
        options.someIpPorts.append(static_cast<quint16>(port.toInt()));
    return options;
}

} // namespace flowsieve
