// Records from text: a block's lines as rows of cells, one cell for each of the layout's names.
#pragma once

#include "core/ingest/layout.h"

#include <functional>

namespace flowsieve {

struct Records
{
    std::size_t width = 0;
    std::string_view text; ///< What they were read from. Most cells point into it.
    Cells cells;           ///< Row after row.
    std::vector<std::int64_t> lines;

    std::size_t size() const { return lines.size(); }
    std::string_view cell(std::size_t row, std::size_t column) const { return cells[row * width + column]; }
};

/// Gets a few records at a time, so that they stay in the cache. Their cells last only as long as the call.
using RecordSink = std::function<void(const Records&)>;

/// Reads until the end or a header that differs from the layout's, and returns the lines from there on.
/// Every line that is left out, unless it is blank or a comment, goes into `tally`.
LineCursor readRecords(LineCursor lines, const Layout& layout, Tally& tally, const RecordSink& sink);

} // namespace flowsieve
