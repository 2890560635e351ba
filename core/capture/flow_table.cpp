#include "core/capture/flow_table.h"

namespace flowsieve::capture {

namespace {

constexpr unsigned shortcutBits = 12;

Nanoseconds spanOf(double seconds)
{
    return std::chrono::round<Nanoseconds>(std::chrono::duration<double>(seconds));
}

} // namespace

bool FlowTable::Sender::repeats(const Packet& packet)
{
    const bool isSyn = packet.tcpFlags & Syn;
    const bool isFin = packet.tcpFlags & Fin;
    if (isSyn && std::exchange(synSequence, packet.tcpSequence) != packet.tcpSequence)
        nextSequence.reset();
    hasFinished |= isFin;
    const std::uint32_t length = packet.payloadLength + isSyn + isFin;
    if (length == 0 || (packet.tcpFlags & Rst))
        return false;
    const std::uint32_t end = packet.tcpSequence + length;
    if (!nextSequence || static_cast<std::int32_t>(end - *nextSequence) > 0) {
        nextSequence = end;
        return false;
    }
    const bool isKeepAlive = length == 1 && packet.payloadLength == 1 && end == nextSequence;
    return !isKeepAlive;
}

FlowTable::FlowTable(const CaptureOptions& options, std::size_t capacity)
    : m_idleTimeout(spanOf(options.idleSeconds))
    , m_activeTimeout(spanOf(options.activeSeconds))
    , m_capacity(capacity)
    , m_shortcuts(1U << shortcutBits)
{}

[[gnu::flatten]] void FlowTable::addAll(std::span<const Packet> packets)
{
    // In two passes, since hashing a key that has only just been written stalls the processor.
    m_headings.resize(packets.size());
    for (std::size_t index = 0; index < packets.size(); ++index)
        new (&m_headings[index]) Heading(Heading::of(packets[index])); // in place: a copy stalls it too
    for (std::size_t index = 0; index < packets.size(); ++index)
        add(packets[index], m_headings[index]);
}

void FlowTable::add(const Packet& packet, const Heading& heading)
{
    for (Queue* queue : {&m_closed, &m_open}) {
        while (!queue->empty() && hasExpired(queue->front(), packet.frame.time))
            end(queue->begin(), EndReason::Idle);
    }
    if (!packet.isIp())
        return;

    const auto open = flowFor(packet, heading);
    Queue& queue = queueOf(*open);
    bool isRetransmission = false;
    if (packet.protocol == IpProtocol::Tcp) {
        isRetransmission = open->senders[heading.fromLower ? 0 : 1].repeats(packet);
        if (!open->closedBy && (packet.tcpFlags & Rst))
            open->closedBy = EndReason::Reset;
        else if (!open->closedBy && open->senders[0].hasFinished && open->senders[1].hasFinished)
            open->closedBy = EndReason::Closed;
    }
    open->flow.add(packet, heading.fromLower == open->flow.sourceIsLower, isRetransmission);
    if (!open->inspection.isSettled)
        m_classifier.inspect(packet, open->inspection);
    queueOf(*open).splice(queueOf(*open).end(), queue, open);
}

bool FlowTable::drain(std::size_t count)
{
    for (; count > 0 && !m_flowOfKey.empty(); --count) {
        const bool closedIsOlder =
            m_open.empty() || (!m_closed.empty() && m_closed.front().flow.last <= m_open.front().flow.last);
        end((closedIsOlder ? m_closed : m_open).begin(), EndReason::EndOfInput);
    }
    return !m_flowOfKey.empty();
}

FlowTable::Queue::iterator FlowTable::flowFor(const Packet& packet, const Heading& heading)
{
    if (const std::optional<Queue::iterator> known = find(heading.key)) {
        const auto open = *known;
        Flow& flow = open->flow;
        const bool isNewConnection =
            packet.opens()
            && (open->closedBy
                || (((flow.in.tcpFlags | flow.out.tcpFlags) & Ack)
                    && open->senders[heading.fromLower ? 0 : 1].synSequence != packet.tcpSequence));
        if (isNewConnection || hasExpired(*open, packet.frame.time)) {
            end(open, isNewConnection ? EndReason::Reopened : EndReason::Idle);
        } else {
            if (packet.frame.time - flow.first >= m_activeTimeout) {
                report(*open, EndReason::Active);
                flow = Flow::startedBy(packet, heading.key, flow.sourceIsLower);
            }
            return open;
        }
    }
    if (m_flowOfKey.size() >= m_capacity) {
        m_evicted += m_closed.empty();
        end((m_closed.empty() ? m_open : m_closed).begin(), EndReason::Evicted);
    }
    m_open.push_back({Flow::startedBy(packet, heading.key, heading.fromLower != packet.accepts())});
    return m_flowOfKey[heading.key] = std::prev(m_open.end());
}

std::optional<FlowTable::Queue::iterator>& FlowTable::shortcutFor(const ConversationKey& key)
{
    const std::uint32_t ends = qFromUnaligned<std::uint32_t>(key.lower.address.bytes.end() - 4)
                               + (std::uint32_t{key.lower.port} << 16U | key.higher.port);
    return m_shortcuts[ends * 0x9e3779b1U >> (32 - shortcutBits)];
}

std::optional<FlowTable::Queue::iterator> FlowTable::find(const ConversationKey& key)
{
    std::optional<Queue::iterator>& shortcut = shortcutFor(key);
    if (shortcut && (*shortcut)->flow.key == key)
        return shortcut;
    const auto known = m_flowOfKey.find(key);
    return known == m_flowOfKey.end() ? std::nullopt : shortcut = known->second;
}

/// Time may also jump back, as where two captures were joined.
bool FlowTable::hasExpired(const OpenFlow& open, Nanoseconds now) const
{
    constexpr Nanoseconds lingering = std::chrono::seconds(5);
    const Nanoseconds quiet = now - open.flow.last;
    return std::chrono::abs(quiet) > m_idleTimeout || (open.closedBy && quiet > lingering);
}

[[gnu::noinline]] void FlowTable::report(OpenFlow& open, EndReason reason)
{
    Flow& flow = open.flow;
    m_classifier.settle(open.inspection, flow.protocol(), flow.source().port, flow.target().port);
    flow.application = open.inspection.application;
    flow.endReason = open.closedBy.value_or(reason);
    m_ended.push_back(flow);
}

[[gnu::noinline]] void FlowTable::end(Queue::iterator open, EndReason reason)
{
    report(*open, reason);
    shortcutFor(open->flow.key).reset();
    m_flowOfKey.erase(open->flow.key);
    queueOf(*open).erase(open);
}

} // namespace flowsieve::capture
