// What one flow cannot show: how its source has behaved lately. This is the only step with a memory. It sees
// rows in their order of arrival and never their labels, so a file gives the same columns whole or in chunks.
#pragma once

#include "core/table/table.h"

#include <array>

namespace flowsieve {

/// The context columns that a table gets: none unless it has times and both addresses. Packet records get
/// none either: their addresses are features, and they bring their own context.
std::vector<Field> contextFieldsFor(const Table& table);

bool isContextColumn(const QString& name);

/// Its memory is fixed: where two sources or targets fall on one slot, the older is forgotten.
class RecentActivity
{
public:
    /// Appends the context columns to the next chunk of a data set.
    void extend(Table& chunk);

private:
    /// A row, with hashes for its source, target and target port.
    struct Flow
    {
        std::uint64_t source = 0;
        std::uint64_t host = 0;
        std::uint64_t port = 0;
        double start = 0; ///< Not finite if it is unknown.
        bool failed = false;
    };

    /// A row's cells in the context columns.
    using Context = std::array<double, 5>;

    /// Sums of the fading weights of a source's flows.
    struct Sender
    {
        std::uint64_t key = 0;
        double updated = 0;
        double flows = 0;
        double hosts = 0; ///< Only the latest flow to each host counts.
        double ports = 0; ///< Likewise for each port.
        double failures = 0;
    };

    /// The latest flow from a source to a host, or to a port.
    struct Contact
    {
        std::uint64_t key = 0;
        double time = 0;
    };

    /// The pace of the flows from a source to one port of one host.
    struct Rhythm
    {
        std::uint64_t key = 0;
        double start = 0;
        float gap = 0;
        int evenGaps = 0; ///< How many in a row have been about as long as the one before.
    };

    Context admit(const Flow& flow);
    Context count(const Flow& flow);
    void advanceClock(double start);
    Sender& senderAt(std::uint64_t key);
    double renewContact(std::uint64_t key);
    Rhythm rhythmWith(const Flow& flow) const;

    double m_direction = 1;     ///< -1 to mirror the times of a log that has its newest rows first.
    double m_clock = 0;         ///< The latest time seen: logs are written as flows end, not as they start.
    std::optional<Flow> m_leap; ///< Far ahead of the clock, and not counted until the next row is seen.
    std::vector<double> m_sinceClockMoved;
    int m_rowsFarBehind = 0;
    std::size_t m_rowsInStep = 0; ///< Since the last that lay more than a day behind the clock.
    std::uint64_t m_era = 1;      ///< Part of every key, so raising it forgets everything.
    std::vector<Sender> m_senders;
    std::vector<Contact> m_contacts;
    std::vector<Rhythm> m_rhythms;
};

} // namespace flowsieve
