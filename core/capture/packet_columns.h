// Packets as rows: one record for each frame.
#pragma once

#include "core/capture/packet_context.h"

#include <QMap>

namespace flowsieve::capture {

/// A row's line is the number of its frame.
Table tableOf(std::span<const PacketRecord> records, const Glossary& glossary);

/// All that a column of packet records can hold besides numbers. Nothing for addresses and capture points.
std::optional<QStringList> wordsOfPacketColumn(const Field& field);

/// The roles that leave the detector exactly the eleven fields of Arunraj et al., by column name.
QMap<QString, Role> rolesOfRegimeStudy();

} // namespace flowsieve::capture
