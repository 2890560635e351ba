// Reads the captures of one data set as one stream of packets, and hands on their flows or their records.
#pragma once

#include "core/base/timings.h"
#include "core/capture/flow_table.h"
#include "core/capture/packet_context.h"
#include "core/capture/packet_decoder.h"
#include "core/ingest/byte_stream.h"
#include "core/ingest/frame_labels.h"
#include "core/ingest/source.h"

namespace flowsieve {

/// The columns that captures give, before a user or a model has changed any role.
std::vector<Field> captureFields(CaptureRows rows);

class CaptureReader
{
public:
    /// `source` and `task` must outlive the reader. Chunks come with their labels, and with captureFields().
    CaptureReader(const Source& source, LabelRules labelRules, const Task& task,
                  std::function<void(Table&&)> deliver);

    /// Flows stay open from one capture to the next, as a rotated series needs.
    void read(ByteStream& stream);

    /// Ends all flows. At least one chunk has been delivered then, though it may have no rows.
    void finish();

    const CaptureSummary& summary() const { return m_summary; }

    /// The columns that the attack rules read.
    const QStringList& ruleColumns() const { return m_ruleColumns; }

private:
    void openLabelsFor(const QString& capture);
    void closeLabels();
    void take(std::span<const capture::Frame> frames);
    Table describePackets();
    void flush();

    const Source& m_source;
    LabelRules m_labelRules;
    const Task& m_task;
    std::function<void(Table&&)> m_deliver;
    CaptureSummary m_summary;

    std::vector<AttackRule> m_packetRules;
    std::vector<AttackRule> m_flowRules; ///< Those that ask for what only a flow has.
    QStringList m_ruleColumns;
    std::optional<FrameLabels> m_labels;
    qsizetype m_labelledInput = 0; ///< The one of the source's paths that they were given for.

    capture::Glossary m_glossary;
    capture::PacketDecoder m_decoder;
    capture::PacketContext m_context;
    std::optional<capture::FlowTable> m_flows;
    std::vector<capture::Packet> m_packets;
    Table m_records; ///< Those that are not delivered yet.
    Stopwatch m_sinceFlush;
};

} // namespace flowsieve
