// A capture file of simulated packets, and beside it a file with the label and class of each frame.
#pragma once

#include "core/capture/pcap_writer.h"
#include "core/simulate/conversation.h"

#include <optional>

namespace flowsieve::simulate {

/// "day.labels.csv" for "day.pcap". Empty for standard output and devices, which get no label file.
QString labelFileOf(const QString& capture);

class Recording
{
    Q_DISABLE_COPY_MOVE(Recording)

public:
    /// With names for its interfaces the file is pcapng, and otherwise pcap.
    explicit Recording(const QString& path, const QStringList& interfaces = {});

    /// `attack` is the frame's class; empty if it is benign.
    void add(const Conversation& conversation, const SimulatedPacket& packet, std::string_view attack,
             int interface = 0);

    /// Without this call, neither file is written.
    void commit();

private:
    void flush();

    OutputFile m_capture;
    std::optional<OutputFile> m_labelFile;
    std::optional<capture::PcapWriter> m_pcap; ///< Nothing for pcapng.
    std::string m_frame;
    std::string m_blocks;
    std::string m_labels = "frame,label,class\n";
    std::size_t m_count = 0;
};

} // namespace flowsieve::simulate
