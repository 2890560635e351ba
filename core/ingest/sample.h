// Cells from the start of a file, column by column: the evidence for roles, decimal marks and date order.
#pragma once

#include "core/ingest/layout.h"

namespace flowsieve {

class Sample
{
    Q_DISABLE_COPY(Sample)

public:
    /// The first rows are all taken, and later ones at intervals.
    static constexpr std::size_t consecutiveRows = 1000;

    Sample(const TextBlock& head, const Layout& layout);
    Sample(Sample&&) noexcept = default;

    /// Unpadded, and without those that are missing.
    const Cells& column(std::size_t position) const { return m_columns[position]; }
    bool isEmpty() const { return m_rows == 0; }

private:
    std::deque<std::string> m_texts;
    std::vector<Cells> m_columns;
    std::size_t m_rows = 0;
};

} // namespace flowsieve
