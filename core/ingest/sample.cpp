#include "core/ingest/sample.h"

#include "core/ingest/records.h"

namespace flowsieve {

Sample::Sample(const TextBlock& head, const Layout& layout)
    : m_columns(layout.names.size())
{
    constexpr std::size_t interval = 13;
    Tally unheard({});
    readRecords({std::string_view(head.text).substr(layout.rowsOffset)}, layout, unheard,
                [&](const Records& records) {
                    for (std::size_t row = 0; row < records.size(); ++row, ++m_rows) {
                        if (m_rows >= consecutiveRows && m_rows % interval != 0)
                            continue;
                        for (std::size_t position = 0; position < records.width; ++position) {
                            if (const std::string_view text = unpadded(records.cell(row, position));
                                !isMissing(text))
                                m_columns[position].emplace_back(m_texts.emplace_back(text));
                        }
                    }
                });
}

} // namespace flowsieve
