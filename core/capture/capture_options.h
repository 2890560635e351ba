// How captures become rows. A model keeps these, since its rows mean something else under other options.
#pragma once

#include "core/base/enum_names.h"

#include <QJsonObject>
#include <QList>

namespace flowsieve {

enum class CaptureRows { Flows, Packets };
inline constexpr EnumNames<CaptureRows, 2> captureRowsNames{{"flows", "packets"}};

struct CaptureOptions
{
    static constexpr double shortestTimeout = 0.001;
    static constexpr double longestTimeout = 7 * 86'400;

    CaptureRows rows = CaptureRows::Flows;
    double idleSeconds = 30;    ///< A flow ends after so long without a packet.
    double activeSeconds = 120; ///< A flow is split once it is so old.
    QList<quint16> someIpPorts; ///< What uses these is SOME/IP even if its header is not well formed.

    bool operator==(const CaptureOptions&) const = default;

    QJsonObject toJson() const;

    /// Nothing for a value that toJson() did not make.
    static std::optional<CaptureOptions> fromJson(const QJsonValue& json);
};

} // namespace flowsieve
