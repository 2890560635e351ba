// Turns records into the typed columns of one chunk.
#pragma once

#include "core/ingest/records.h"
#include "core/ingest/schema.h"

namespace flowsieve {

class ChunkBuilder
{
public:
    ChunkBuilder(const Schema& schema, std::size_t expectedRows, Tally& tally);

    void add(const Records& records);

    /// The rows with their files and lines. Labels and classes are left to a Labeller.
    Table finish(const QString& file) &&;

private:
    /// Remembers the codes of short cells, which are most, so that they need no cleaning and no string hash.
    struct CodeCache
    {
        struct Entry
        {
            std::array<std::uint64_t, 2> key{0, ~0ULL};
            TextCells::Code code = 0;
        };
        std::array<Entry, 256> entries;
    };

    void addNumbers(const Records& records, std::size_t index);
    void addTexts(const Records& records, std::size_t index);
    double readSlowly(std::string_view cell, const PlannedColumn& column, qint64 line);

    const Schema& m_schema;
    Tally& m_tally;
    Table m_table;
    std::vector<CodeCache> m_caches;
};

} // namespace flowsieve
