#include "core/ingest/cell_splitter.h"

#include "core/ingest/input_limits.h"

#include <QtEndian>

#include <csv.h>

#include <algorithm>
#include <array>
#include <bit>

namespace flowsieve {

namespace {

/// Enough to tell that a line is past the limit, even if it ends in a separator.
constexpr std::size_t mostCells = limits::columns + 2;

using Stretch = std::array<char, 64>;

/// One bit for each of the first 64 bytes of `text`, set where it is `wanted`.
std::uint64_t placesOf(char wanted, std::string_view text)
{
    Stretch matches;
    if (text.size() >= matches.size()) {
        std::copy_n(text.data(), matches.size(), matches.data());
    } else {
        matches.fill(static_cast<char>(~wanted));
        text.copy(matches.data(), text.size());
    }
    for (char& byte : matches)
        byte = byte == wanted ? 1 : 0;
    constexpr std::uint64_t gatherer = 0x0102'0408'1020'4080; // takes each byte's lowest bit to the top byte
    std::uint64_t places = 0;
    for (std::size_t at = 0; at < matches.size(); at += 8)
        places |= qFromLittleEndian<quint64>(&matches[at]) * gatherer >> 56U << at;
    return places;
}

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
    : m_punctuation(std::move(punctuation))
    , m_parser(new csv_parser, freeParser)
{
    csv_init(m_parser.get(), 0);
    csv_set_delim(m_parser.get(), m_punctuation.separator);
    csv_set_quote(m_parser.get(), m_punctuation.quote);
    csv_set_blk_size(m_parser.get(), 1 << 16);
}

bool CellSplitter::split(LineCursor& lines, Cells& cells)
{
    const std::string_view line = lines.take();
    if (m_punctuation.quote != 0 && line.find(m_punctuation.quote) != std::string_view::npos)
        return splitQuoted(line, lines, cells);
    if (m_punctuation.alignment)
        m_punctuation.alignment->split(line, cells);
    else
        splitPlain(line, cells);
    return true;
}

void CellSplitter::splitPlain(std::string_view line, Cells& cells) const
{
    // Cells are a few bytes long, so a branch on each byte would be mispredicted at most separators.
    const std::size_t limit = cells.size() + mostCells - 1;
    std::size_t start = 0;
    for (std::size_t at = 0; at < line.size(); at += Stretch().size()) {
        std::uint64_t places = placesOf(m_punctuation.separator, line.substr(at));
        for (; places != 0 && cells.size() < limit; places &= places - 1) {
            const std::size_t end = at + std::countr_zero(places);
            cells.emplace_back(line.data() + start, end - start);
            start = end + 1;
        }
    }
    cells.push_back(line.substr(start));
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
