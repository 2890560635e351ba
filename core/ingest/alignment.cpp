#include "core/ingest/alignment.h"

#include "core/ingest/input_limits.h"
#include "core/ingest/layout.h"

#include <algorithm>

namespace flowsieve {

namespace {

bool continuesCharacter(unsigned char byte)
{
    return (byte & 0xc0U) == 0x80;
}

/// With one byte for each character, since that is what columns are aligned by.
std::string narrowed(std::string_view line)
{
    std::string narrow(line);
    std::erase_if(narrow, continuesCharacter);
    return narrow;
}

char characterAt(std::string_view line, std::size_t place)
{
    return place < line.size() ? line[place] : ' ';
}

bool isBlankFrom(std::string_view line, std::size_t start, std::size_t end)
{
    return line.substr(0, end).find_first_not_of(' ', start) == std::string_view::npos;
}

std::string_view bareCell(std::string_view text)
{
    text = unpadded(text);
    const bool isQuoted = text.size() > 1 && text.starts_with('"') && text.ends_with('"');
    return isQuoted ? text.substr(1, text.size() - 2) : text;
}

Cells wordsIn(std::string_view line)
{
    Cells words;
    for (std::size_t start = line.find_first_not_of(' ');
         start != std::string_view::npos && words.size() <= limits::columns;
         start = line.find_first_not_of(' ', start + words.back().size()))
        words.push_back(line.substr(start, line.find(' ', start) - start));
    return words;
}

/// A number within a name, as in "Layer 4 port", makes no row.
bool looksLikeRow(std::string_view line)
{
    Cells cells{line};
    return splitSpacedTail(cells) > 1 ? holdsNumber(cells) : holdsNumber(wordsIn(line));
}

/// Whether the blank at `place` stands between a date and its time of day.
bool isWithinTime(std::string_view line, std::size_t place)
{
    const std::size_t start = line.rfind(' ', place - 1) + 1;
    const std::string_view twoWords = line.substr(start, line.find(' ', place + 1) - start);
    return readDate(twoWords, DateOrder::DayFirst).state == Reading::Read;
}

/// Where a name of the header stands.
struct NamePlace
{
    std::size_t start = 0;
    std::size_t end = 0;

    /// Whether a cell of the row starts or ends where the name does. A name may be led by one blank.
    bool isFlushWith(std::string_view row) const
    {
        const auto startsCell = [&](std::size_t place) {
            return characterAt(row, place) != ' ' && (place == 0 || row[place - 1] == ' ');
        };
        return startsCell(start) || (start > 0 && startsCell(start - 1))
               || (characterAt(row, end - 1) != ' ' && (characterAt(row, end) == ' ' || row[end] == '.'));
    }
};

/// A single blank parts two names only if the rows have a cell beneath each: "Src IP" is one.
std::vector<NamePlace> namePlacesIn(std::string_view header, std::span<const std::string> rows)
{
    const bool isPadded = unpadded(header).find("  ") != std::string_view::npos;
    std::vector<NamePlace> names;
    for (const std::string_view word : wordsIn(header)) {
        const auto start = std::size_t(word.data() - header.data());
        const std::size_t end = start + word.size();
        const auto joins = [&](std::string_view row) { return characterAt(row, start - 1) != ' '; };
        const auto parts = [&](std::string_view row) {
            return !joins(row) && !isBlankFrom(row, names.back().start, start)
                   && !isBlankFrom(row, start, end) && !isWithinTime(row, start - 1);
        };
        if (isPadded && !names.empty() && names.back().end + 1 == start
            && std::ranges::count_if(rows, parts) <= std::ranges::count_if(rows, joins))
            names.back().end = end;
        else
            names.push_back({start, end});
    }
    return names;
}

/// The row numbers of pandas and R have no name above them.
void addUnnamedFirstColumn(std::vector<NamePlace>& names, std::span<const std::string> rows)
{
    const std::size_t end = rows.back().find("  ", rows.back().find_first_not_of(' '));
    const auto hasCell = [&](std::string_view row) {
        return !isBlankFrom(row, 0, end) && characterAt(row, end) == ' ';
    };
    if (end < names.front().start && std::ranges::all_of(rows, hasCell))
        names.insert(names.begin(), {0, end});
}

/// Whether the rows keep to the places of the names. More of them must if they also have a word for each
/// name.
bool standBeneath(std::span<const NamePlace> names, std::size_t words, std::span<const std::string> rows)
{
    std::size_t flush = 0;
    std::size_t filled = 0;
    std::size_t fittingWords = 0;
    for (const std::string& row : rows) {
        fittingWords += wordsIn(row).size() == words;
        for (const NamePlace& name : names) {
            flush += name.isFlushWith(row);
            filled += !isBlankFrom(row, name.start, name.end);
        }
    }
    return 10 * fittingWords >= 9 * rows.size() ? 5 * flush >= 4 * names.size() * rows.size()
                                                : 2 * flush > filled;
}

} // namespace

Alignment Alignment::shownBy(std::string_view head)
{
    constexpr std::size_t rowsStudied = 2000;
    constexpr std::size_t rowsThatEndTitles = 3;
    std::string header;
    std::vector<std::string> rows;
    for (LineCursor lines{head}; !lines.atEnd() && rows.size() < rowsStudied;) {
        std::string line = narrowed(lines.take());
        if (looksLikeRow(line)) {
            rows.push_back(std::move(line));
        } else if (rows.size() < rowsThatEndTitles && line.find_first_not_of(" -=") != std::string::npos) {
            header = std::move(line);
            rows.clear();
        }
    }

    return rows.empty() || wordsIn(header).empty() ? Alignment() : beneath(header, rows);
}

Alignment Alignment::beneath(std::string_view header, std::span<const std::string> rows)
{
    std::vector<NamePlace> names = namePlacesIn(header, rows);
    addUnnamedFirstColumn(names, rows);
    if (!standBeneath(names, wordsIn(header).size(), rows))
        return {};

    std::vector<std::size_t> rowsFilling(header.size());
    for (const std::string& row : rows) {
        for (std::size_t place = 0; place < std::min(row.size(), header.size()); ++place)
            rowsFilling[place] += row[place] != ' ';
    }

    // Two blanks are a better cut than one, which may lie within a cell.
    const auto crowding = [&](std::size_t place) {
        return std::pair(rowsFilling[place], rowsFilling[place - 1]);
    };
    Alignment alignment;
    for (std::size_t next = 1; next < names.size(); ++next) {
        const NamePlace name = names[next - 1];
        Gap& gap = alignment.m_gaps.emplace_back(Gap{name.end, names[next].start, name.end});
        for (std::size_t place = gap.start; place < gap.end; ++place) {
            if (crowding(place) <= crowding(gap.usualCut))
                gap.usualCut = place;
        }
        gap.hasPoint = rowsFilling[gap.usualCut] > 0 && std::ranges::all_of(rows, [&](std::string_view row) {
                           return characterAt(row, gap.start) == ' ' || row[gap.start] == '.';
                       });
        // A cell that is flush right ends with its name. All that follows belongs to the next.
        const bool isFlushLeft = (name.start == 0 || rowsFilling[name.start - 1] == 0)
                                 && 2 * rowsFilling[name.start] > rows.size();
        if (gap.hasPoint || (!isFlushLeft && rowsFilling[gap.start - 1] > 0 && rowsFilling[gap.start] == 0))
            gap.usualCut = gap.start;
    }
    return alignment;
}

std::optional<std::size_t> Alignment::Gap::cutIn(std::string_view line) const
{
    if (characterAt(line, usualCut) == ' ' || (hasPoint && line[start] == '.'))
        return usualCut;
    if (const std::size_t after = std::min(line.find(' ', usualCut), line.size()); after < end)
        return after;
    const std::size_t before = line.rfind(' ', usualCut);
    return before >= start && before < end ? std::optional(before) : std::nullopt;
}

void Alignment::split(std::string_view line, Cells& cells) const
{
    const std::size_t before = cells.size();
    if (splitAtGaps(line, cells))
        return;
    cells.resize(before);
    std::ranges::transform(wordsIn(line), std::back_inserter(cells), bareCell);
}

bool Alignment::splitAtGaps(std::string_view line, Cells& cells) const
{
    const std::string narrow = narrowed(line);
    // Blanks at the end of a row may be left out, but a line that stops halfway is no row.
    if (m_gaps.empty() || narrow.size() <= m_gaps[(m_gaps.size() - 1) / 2].start)
        return false;
    std::size_t place = 0;
    const auto takeUpTo = [&](std::size_t end) {
        std::size_t bytes = 0;
        for (; bytes < line.size() && (place < end || continuesCharacter(line[bytes])); ++bytes)
            place += !continuesCharacter(line[bytes]);
        return std::exchange(line, line.substr(bytes)).substr(0, bytes);
    };
    for (const Gap& gap : m_gaps) {
        const std::optional<std::size_t> cut = gap.cutIn(narrow);
        if (!cut)
            return false;
        cells.push_back(bareCell(takeUpTo(*cut)));
        takeUpTo(*cut + 1);
    }
    cells.push_back(bareCell(line));
    return true;
}

} // namespace flowsieve
