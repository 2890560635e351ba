// What one flow cannot show: how its source has behaved lately. This is the only step with a memory. It sees
// rows in their order of arrival and never their labels, so a file gives the same columns whole or in chunks.
#pragma once

#include "core/table/table.h"

namespace flowsieve {

/// When each row starts, or null if the table has no times.
const Column* timeColumnOf(const Table& table);

/// How fast the rows that are not labelled as attacks arrive. Nothing without a spread of times.
std::optional<double> normalRowsPerHour(const Table& table);

/// The context columns that a table gets: none unless it has times and both addresses. Packet records get
/// none either: their addresses are features, and they bring their own context.
std::vector<Field> contextFieldsFor(const Table& table);

bool isContextColumn(const QString& name);

/// Its memory is fixed: where two sources or targets fall on one slot, the older is forgotten.
class RecentActivity
{
public:
    /// A flow's weight in the counts falls by a factor of e in this time.
    static constexpr double windowSeconds = 60;

    /// Appends the context columns to the next chunk of a data set.
    void extend(Table& chunk);

private:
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
        int evenGaps = 0;
    };

    void advanceClock(double start);
    Sender& senderAt(std::uint64_t key);
    double renewContact(std::uint64_t key);
    int keepRhythm(std::uint64_t key, double start);

    double m_direction = 1; ///< -1 to mirror the times of a log that has its newest rows first.
    double m_clock = 0;     ///< The latest time seen: logs are written as flows end, not as they start.
    std::vector<double> m_sinceClockMoved;
    int m_rowsFarBehind = 0;
    std::uint64_t m_era = 1; ///< Part of every key, so raising it forgets everything.
    std::vector<Sender> m_senders;
    std::vector<Contact> m_contacts;
    std::vector<Rhythm> m_rhythms;
};

} // namespace flowsieve
