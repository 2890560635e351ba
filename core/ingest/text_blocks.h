// Cuts a stream of text into blocks of whole UTF-8 lines, which can be parsed side by side.
#pragma once

#include "core/ingest/byte_stream.h"

#include <QStringDecoder>

namespace flowsieve {

struct TextBlock
{
    std::string text;
    qint64 firstLine = 1;
    qint64 lineCount = 0;
    bool full = false; ///< False at the end, and when a pipe has nothing more for now.
};

/// Steps through the lines of a text.
struct LineCursor
{
    std::string_view rest;
    qint64 number = 1; ///< Of the first line in `rest`.

    bool atEnd() const { return rest.empty(); }

    /// The next line, without its line end.
    std::string_view take();
};

class TextBlocks
{
public:
    explicit TextBlocks(ByteStream& stream);

    /// Returns within a fraction of a second, with no text if a pipe has brought no whole line.
    TextBlock next();
    bool atEnd() const { return m_streamEnded && m_text.empty(); }

    /// Makes the text that was last taken the start of the next block.
    void putBack(std::string_view text, qint64 firstLine);

    /// From now on a block does not end between two of these. 0 is none.
    void setQuote(char quote) { m_quote = quote; }

private:
    bool fill();
    std::size_t endOfLastRecord() const;

    ByteStream& m_stream;
    std::optional<QStringDecoder> m_decoder; ///< None for UTF-8.
    std::string m_text;
    qint64 m_line = 1;
    char m_quote = 0;
    bool m_streamEnded = false;
};

} // namespace flowsieve
