#include "core/ingest/cell_splitter.h"

#include "core/ingest/input_limits.h"

#include <csv.h>

#include <algorithm>

namespace flowsieve {

namespace {

/// Enough to tell that a line is past the limit, even if it ends in a separator.
constexpr std::size_t mostCells = limits::columns + 2;

void freeParser(csv_parser* parser)
{
    csv_free(parser);
    delete parser;
}

struct QuotedRecord
{
    std::deque<std::string>& texts;
    Cells& cells;
    std::size_t count = 0;
    bool ended = false;

    static void addCell(void* text, std::size_t size, void* self)
    {
        auto& record = *static_cast<QuotedRecord*>(self);
        if (++record.count <= mostCells)
            record.cells.emplace_back(
                record.texts.emplace_back(std::string_view(static_cast<char*>(text), size)));
    }

    static void end(int, void* self) { static_cast<QuotedRecord*>(self)->ended = true; }
};

} // namespace

CellSplitter::CellSplitter(Punctuation punctuation)
    : m_punctuation(punctuation)
    , m_parser(new csv_parser, freeParser)
{
    csv_init(m_parser.get(), 0);
    csv_set_delim(m_parser.get(), punctuation.separator);
    csv_set_quote(m_parser.get(), punctuation.quote);
    csv_set_blk_size(m_parser.get(), 1 << 16);
}

bool CellSplitter::split(LineCursor& lines, Cells& cells)
{
    const std::string_view line = lines.take();
    if (m_punctuation.quote != 0 && line.find(m_punctuation.quote) != std::string_view::npos)
        return splitQuoted(line, lines, cells);
    splitPlain(line, cells);
    return true;
}

void CellSplitter::splitPlain(std::string_view line, Cells& cells)
{
    if (m_ends.size() <= line.size())
        m_ends.resize(line.size() + 1);

    // No branch on the text: cells are a few bytes long, so one would be mispredicted at most separators.
    std::uint32_t* const ends = m_ends.data();
    const char separator = m_punctuation.separator;
    std::size_t count = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        ends[count] = static_cast<std::uint32_t>(at);
        count += line[at] == separator;
    }
    count = std::min(count, mostCells - 1);
    ends[count++] = static_cast<std::uint32_t>(line.size());

    cells.resize(cells.size() + count);
    std::uint32_t start = 0;
    for (const std::uint32_t* end = ends; std::string_view & cell : std::span(cells).last(count)) {
        cell = {line.data() + start, *end - start};
        start = *end++ + 1;
    }
}

bool CellSplitter::splitQuoted(std::string_view line, LineCursor& lines, Cells& cells)
{
    const std::size_t cellsBefore = cells.size();
    QuotedRecord record{m_unquoted, cells};
    const auto feed = [&](std::string_view text) {
        return csv_parse(m_parser.get(), text.data(), text.size(), QuotedRecord::addCell, QuotedRecord::end,
                         &record)
               == text.size();
    };

    csv_set_opts(m_parser.get(), 0);
    bool sound = feed(line) && feed("\n");
    // Strictly from here on, or a quote that was never closed would swallow the rows up to the next one.
    csv_set_opts(m_parser.get(), CSV_STRICT);
    LineCursor ahead = lines;
    for (std::size_t taken = 1; sound && !record.ended && !ahead.atEnd() && taken < limits::linesPerRecord;
         ++taken)
        sound = feed(ahead.take()) && feed("\n");
    if (record.ended) {
        lines = ahead;
    } else {
        csv_fini(m_parser.get(), nullptr, nullptr, nullptr);
        cells.resize(cellsBefore);
    }
    return record.ended;
}

} // namespace flowsieve
