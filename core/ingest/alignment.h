// Tables whose cells are set apart by runs of blanks, as those of `column -t` and Argus's `ra` are.
#pragma once

#include "core/ingest/text_blocks.h"

#include <vector>

namespace flowsieve {

using Cells = std::vector<std::string_view>;

class Alignment
{
public:
    /// Where cells stand beneath their names, they may be empty or hold blanks. Otherwise each word is a
    /// cell.
    static Alignment shownBy(std::string_view head);

    /// Appends the cells of a line. One that does not keep to the columns gives its words.
    void split(std::string_view line, Cells& cells) const;

private:
    /// The room between two names of the header, in characters from the start of a line.
    struct Gap
    {
        std::size_t start = 0;
        std::size_t end = 0;
        std::size_t usualCut = 0;
        bool hasPoint = false; ///< At `start`, as between the address and the port of Argus's 10.0.0.1.53.

        /// Nothing if a word fills the gap.
        std::optional<std::size_t> cutIn(std::string_view line) const;
    };

    static Alignment beneath(std::string_view header, std::span<const std::string> rows);
    bool splitAtGaps(std::string_view line, Cells& cells) const;

    std::vector<Gap> m_gaps;
};

} // namespace flowsieve
