#include "core/ingest/cell_splitter.h"

#include "core/ingest/input_limits.h"

#include <csv.h>

namespace flowsieve {

namespace {

void freeParser(csv_parser* parser)
{
    csv_free(parser);
    delete parser;
}

struct QuotedRecord
{
    std::deque<std::string>& texts;
    Cells& cells;
    bool ended = false;

    static void addCell(void* text, std::size_t size, void* self)
    {
        auto& record = *static_cast<QuotedRecord*>(self);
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
        for (const std::string_view part : {text, std::string_view("\n")})
            csv_parse(m_parser.get(), part.data(), part.size(), record.addCell, record.end, &record);
    };

    feed(line);
    LineCursor ahead = lines;
    for (std::size_t taken = 1; !record.ended && !ahead.atEnd() && taken < limits::linesPerRecord; ++taken)
        feed(ahead.take());
    if (record.ended) {
        lines = ahead;
    } else {
        csv_fini(m_parser.get(), nullptr, nullptr, nullptr);
        cells.resize(cellsBefore);
    }
    return record.ended;
}

} // namespace flowsieve
