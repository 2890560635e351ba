// Splits lines of delimited text into cells.
#pragma once

#include "core/ingest/alignment.h"

#include <deque>
#include <memory>

struct csv_parser;

namespace flowsieve {

struct Punctuation
{
    char separator = ',';
    char quote = '"';                   ///< 0 is none.
    std::optional<Alignment> alignment; ///< If there is one, it stands in for the separator.
};

class CellSplitter
{
public:
    explicit CellSplitter(Punctuation punctuation);

    /// Appends the cells of the next record, which spans lines only where a quoted cell does.
    /// If a quote is never closed, takes one line, appends nothing and returns false.
    bool split(LineCursor& lines, Cells& cells);

    /// Frees the cells that were given out so far. Those without quotes point into the text.
    void release() { m_unquoted.clear(); }

private:
    void splitPlain(std::string_view line, Cells& cells) const;
    bool splitQuoted(std::string_view line, LineCursor& lines, Cells& cells);

    Punctuation m_punctuation;
    std::deque<std::string> m_unquoted;
    std::unique_ptr<csv_parser, void (*)(csv_parser*)> m_parser;
};

} // namespace flowsieve
