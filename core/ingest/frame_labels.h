// A label file: what is known of a capture's frames, by their numbers.
#pragma once

#include "core/base/task.h"
#include "core/capture/packet.h"
#include "core/capture/recent_map.h"
#include "core/ingest/labels.h"

namespace flowsieve {

/// The label file that lies beside a capture, such as x.labels.csv for x.pcap.gz.
std::optional<QString> labelFileBeside(const QString& capture);

class FrameLabels
{
public:
    /// Throws Error, with the line, for a file that is in none of the forms of docs/captures.md.
    FrameLabels(const QString& path, const LabelRules& rules, capture::Glossary& glossary, const Task& task);

    /// Takes the packets in their order, and counts them itself, so that one file can label a series.
    void mark(capture::Packet& packet);

    /// What to say once all packets are marked, if the file does not fit them.
    std::optional<QString> misfit() const;

private:
    struct Entry
    {
        std::int64_t frame = 0;
        capture::Marking marking;
    };

    QString m_path;
    std::vector<Entry> m_entries; ///< By frame.
    std::size_t m_next = 0;
    std::int64_t m_framesSeen = 0;
    bool m_listsOnlyAttacks = false;
    capture::Marking m_benign;

    /// For each direction of a conversation, whether its latest packet was an attack.
    capture::RecentMap<capture::ConversationKey, std::array<bool, 2>> m_attacking;
};

} // namespace flowsieve
