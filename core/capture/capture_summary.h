// The account of the captures in an import: what became of every packet.
#pragma once

#include "core/capture/capture_options.h"

#include <QStringList>

#include <array>

namespace flowsieve {

struct CaptureSummary
{
    CaptureOptions options;
    std::array<qint64, 5> packetsByContent{}; ///< Indexed by capture::Content.
    qint64 evictedFlows = 0;
    QString workingFolder; ///< Where relative file names start.
    QStringList labelFiles;
    QStringList remarks; ///< Whole sentences about single files.

    qint64 packets() const;

    /// Whether there are too few flows to learn from, but enough packets.
    bool wantsPacketRows(qint64 rows) const;

    QStringList warnings() const;

    QJsonObject toJson() const;
    static std::optional<CaptureSummary> fromJson(const QJsonValue& json);
};

} // namespace flowsieve
