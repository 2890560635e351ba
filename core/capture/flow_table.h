// Sorts packets into flows, and ends flows by the packets' own times.
#pragma once

#include "core/capture/capture_options.h"
#include "core/capture/flow.h"
#include "core/capture/recent_map.h"

#include <list>
#include <unordered_map>

namespace flowsieve::capture {

class FlowTable
{
public:
    /// With more flows open than this, the one that has been quiet for longest is ended.
    static constexpr std::size_t mostOpenFlows = 500'000;

    explicit FlowTable(const CaptureOptions& options, std::size_t capacity = mostOpenFlows);

    /// A packet that is not IP only moves the clock.
    void add(const Packet& packet) { add(packet, Heading::of(packet)); }
    void addAll(std::span<const Packet> packets);

    /// For the end of the input: ends up to `count` of the open flows. False once none is left.
    bool drain(std::size_t count);

    std::size_t endedCount() const { return m_ended.size(); }
    std::vector<Flow> takeEnded() { return std::exchange(m_ended, {}); }

    /// How many flows were ended early to make room.
    std::int64_t evictedCount() const { return m_evicted; }

private:
    /// One side of a TCP connection.
    struct Sender
    {
        std::optional<std::uint32_t> nextSequence;
        std::optional<std::uint32_t> synSequence;
        bool hasFinished = false;

        /// Whether the packet sends again what was sent before.
        bool repeats(const Packet& packet);
    };

    struct OpenFlow
    {
        Flow flow;
        Inspection inspection;
        std::array<Sender, 2> senders; ///< The lower endpoint, and the higher.
        std::optional<EndReason> closedBy;
    };

    /// The flow that has been quiet for longest comes first.
    using Queue = std::list<OpenFlow>;

    void add(const Packet& packet, const Heading& heading);
    Queue::iterator flowFor(const Packet& packet, const Heading& heading);
    std::optional<Queue::iterator> find(const ConversationKey& key);
    std::optional<Queue::iterator>& shortcutFor(const ConversationKey& key);
    Queue& queueOf(const OpenFlow& open) { return open.closedBy ? m_closed : m_open; }
    bool hasExpired(const OpenFlow& open, Nanoseconds now) const;
    void report(OpenFlow& open, EndReason reason);
    void end(Queue::iterator open, EndReason reason);

    Nanoseconds m_idleTimeout;
    Nanoseconds m_activeTimeout;
    std::size_t m_capacity;
    ApplicationClassifier m_classifier;

    Queue m_open;
    Queue m_closed; ///< They wait a little for their last acknowledgements.
    std::unordered_map<ConversationKey, Queue::iterator, KeyHash> m_flowOfKey;
    std::vector<std::optional<Queue::iterator>> m_shortcuts; ///< To the flows that were found last.
    std::vector<Heading> m_headings;
    std::vector<Flow> m_ended;
    std::int64_t m_evicted = 0;
};

} // namespace flowsieve::capture
