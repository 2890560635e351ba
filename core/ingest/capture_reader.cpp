#include "core/ingest/capture_reader.h"

#include "core/capture/flow_columns.h"
#include "core/capture/frame_reader.h"
#include "core/capture/packet_columns.h"

#include <QDir>

namespace flowsieve {

namespace {

constexpr std::size_t captureChunkRows = 8192;

/// So that the rows of a pipe come out while it is still open.
constexpr double longestWaitSeconds = 0.2;

/// Which of the paths is the capture, or the folder or archive that it is in.
qsizetype inputHolding(const QString& capture, const QStringList& paths)
{
    const auto holder = std::ranges::find_if(paths, [&](const QString& path) {
        return (QDir::cleanPath(capture) + u'/').startsWith(QDir::cleanPath(path) + u'/');
    });
    return holder == paths.end() ? paths.indexOf(u"-") : holder - paths.begin();
}

/// With the words that each can hold, so that a misspelt one is refused before any packet is read.
std::vector<FilterField> ruleFields(CaptureRows rows)
{
    const std::vector<Field> columns = captureFields(rows);
    std::vector<FilterField> fields = filterFields(columns);
    for (std::size_t index = 0; index < columns.size(); ++index) {
        fields[index].words = rows == CaptureRows::Flows ? capture::wordsOfFlowColumn(columns[index])
                                                         : capture::wordsOfPacketColumn(columns[index]);
    }
    return fields;
}

} // namespace

std::vector<Field> captureFields(CaptureRows rows)
{
    return (rows == CaptureRows::Flows ? capture::tableOf(std::span<const capture::Flow>(), {})
                                       : capture::tableOf(std::span<const capture::PacketRecord>(), {}))
        .fields();
}

CaptureReader::CaptureReader(const Source& source, LabelRules labelRules, const Task& task,
                             std::function<void(Table&&)> deliver)
    : m_source(source)
    , m_labelRules(std::move(labelRules))
    , m_task(task)
    , m_deliver(std::move(deliver))
    , m_summary{.options = source.capture, .workingFolder = QDir::currentPath()}
    , m_context(source.capture)
    , m_records(Table::withFields(captureFields(CaptureRows::Packets)))
{
    if (source.labelFiles.size() > 1 && source.labelFiles.size() != source.paths.size())
        throw Error(Tr::tr("Give one label file for each capture, or one for the whole series."));
    if (source.capture.rows == CaptureRows::Flows)
        m_flows.emplace(source.capture);

    const std::vector<Field> ofFlows = captureFields(CaptureRows::Flows);
    const std::vector<Field> ofPackets = m_records.fields();
    for (const AttackRule& rule : source.attackRules) {
        const bool needsFlows = m_flows && !rule.fits(ofPackets) && rule.fits(ofFlows);
        m_ruleColumns +=
            rule.columnsAmong(ruleFields(needsFlows ? CaptureRows::Flows : CaptureRows::Packets));
        (needsFlows ? m_flowRules : m_packetRules).push_back(rule);
    }
}

void CaptureReader::read(ByteStream& stream)
{
    openLabelsFor(stream.name());
    const auto supply = [&](std::span<char> buffer) {
        std::optional<std::size_t> count = 0;
        while (count == 0U) {
            if (m_sinceFlush.seconds() > longestWaitSeconds)
                flush();
            count = stream.read(buffer);
        }
        return count.value_or(0);
    };
    capture::FrameReader reader(stream.name(), supply, m_glossary);
    for (auto frames = reader.next(); !frames.empty(); frames = reader.next()) {
        m_task.check();
        take(frames);
        if ((m_flows ? m_flows->endedCount() : m_records.rowCount()) >= captureChunkRows)
            flush();
    }
    m_summary.remarks += reader.faults();
}

void CaptureReader::finish()
{
    closeLabels();
    for (bool hasMore = true; hasMore; flush()) {
        m_task.check();
        hasMore = m_flows && m_flows->drain(captureChunkRows);
    }
    m_summary.evictedFlows = m_flows ? m_flows->evictedCount() : 0;
}

void CaptureReader::openLabelsFor(const QString& capture)
{
    const QStringList& given = m_source.labelFiles;
    const qsizetype input = given.size() > 1 ? inputHolding(capture, m_source.paths) : 0;
    if (!given.isEmpty() && m_labels && input == m_labelledInput)
        return;
    closeLabels();
    m_labelledInput = input;
    const QString path = given.isEmpty() ? labelFileBeside(capture).value_or(QString()) : given.value(input);
    if (!path.isEmpty()) {
        m_labels.emplace(path, m_labelRules, m_glossary, m_task);
        m_summary.labelFiles.append(path);
    }
}

void CaptureReader::closeLabels()
{
    if (const std::optional<QString> misfit = m_labels ? m_labels->misfit() : std::nullopt)
        m_summary.remarks.append(*misfit);
    m_labels.reset();
}

void CaptureReader::take(std::span<const capture::Frame> frames)
{
    m_decoder.decode(frames, m_packets);
    const capture::Marking unlisted =
        m_source.attackRules.empty() ? capture::Marking()
                                     : capture::Marking{Label::Benign, m_glossary.classes.intern("Benign")};
    for (capture::Packet& packet : m_packets) {
        ++m_summary.packetsByContent[std::size_t(packet.content)];
        if (m_labels)
            m_labels->mark(packet);
        else
            packet.marking = unlisted;
    }
    if (!m_flows) {
        m_records.append(describePackets());
        return;
    }
    if (!m_packetRules.empty()) {
        const Table records = describePackets();
        for (std::size_t row = 0; row < m_packets.size(); ++row)
            m_packets[row].marking = {records.labels[row], m_glossary.classes.intern(records.classes[row])};
    }
    m_flows->addAll(m_packets);
}

Table CaptureReader::describePackets()
{
    std::vector<capture::PacketRecord> records;
    records.reserve(m_packets.size());
    for (const capture::Packet& packet : m_packets)
        records.push_back(m_context.describe(packet));
    Table table = capture::tableOf(records, m_glossary);
    if (!m_packetRules.empty())
        applyAttackRules(m_packetRules, table, Unmatched::StayUnlabelled);
    return table;
}

void CaptureReader::flush()
{
    Table chunk = m_flows ? capture::tableOf(m_flows->takeEnded(), m_glossary)
                          : std::exchange(m_records, Table::withFields(m_records.fields()));
    if (!m_flowRules.empty())
        applyAttackRules(m_flowRules, chunk, Unmatched::StayUnlabelled);
    m_deliver(std::move(chunk));
    m_sinceFlush = {};
}

} // namespace flowsieve
