// Draws a set count of rows per class from a stream of chunks, in memory bounded by the result.
#pragma once

#include "core/ingest/import_summary.h"
#include "core/ingest/source.h"

#include <map>
#include <queue>

namespace flowsieve {

/// Each row gets a ticket from the seed and its place in the input, and the lowest tickets of a class win.
/// So the draw does not depend on how the input was cut into chunks.
class ClassDraw
{
public:
    explicit ClassDraw(ClassCut cut);

    void add(const Table& chunk);

    /// The rows drawn, in their order, with `summary` brought into line. Throws if a named class never came.
    Table finish(ImportSummary& summary) &&;

private:
    struct Urn
    {
        std::size_t room = 0;
        std::priority_queue<std::uint64_t> tickets;
    };

    struct Candidate
    {
        const Urn* urn;
        std::uint64_t ticket;
    };

    Urn& urnOf(std::string_view className);
    void dropLosers();

    ClassCut m_cut;
    std::map<std::string, Urn> m_urns;
    Table m_table;
    std::vector<Candidate> m_candidates; ///< One per row of the table.
    std::size_t m_losers = 0;            ///< How many of them have been displaced.
    std::uint64_t m_rowsSeen = 0;
};

} // namespace flowsieve
