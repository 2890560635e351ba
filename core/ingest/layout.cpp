#include "core/ingest/layout.h"

#include "core/ingest/declared_layout.h"
#include "core/ingest/input_limits.h"

#include <algorithm>
#include <map>

namespace flowsieve {

namespace {

constexpr std::size_t linesStudied = limits::linesAboveHeader + 100;

/// One of the first lines, split by one candidate separator.
struct StudiedLine
{
    LineCursor start;
    LineCursor end;
    Cells cells;

    std::string_view text() const { return LineCursor(start).take(); }
    std::ptrdiff_t filled() const
    {
        return std::ranges::count_if(cells, [](std::string_view cell) { return !unpadded(cell).empty(); });
    }
};

bool isNumeric(std::string_view cell)
{
    return readTime(cell, DateOrder::DayFirst, NumberStyle::with(DecimalMark::Point)).state == Reading::Read;
}

/// 0, 1, 2, …: what pandas writes above columns that have no names.
bool countsColumns(const Cells& cells)
{
    std::size_t next = 0;
    return cells.size() > 2 && std::ranges::all_of(cells, [&](std::string_view cell) {
               return cell == std::to_string(next++);
           });
}

/// The first lines of a file as one separator splits them.
class Study
{
public:
    Study(const TextBlock& head, Punctuation punctuation)
        : m_head(head)
        , m_punctuation(std::move(punctuation))
        , m_splitter(m_punctuation)
    {
        std::map<std::size_t, std::size_t> linesOfWidth;
        for (LineCursor cursor{head.text, head.firstLine};
             !cursor.atEnd() && m_lines.size() < linesStudied;) {
            StudiedLine line{cursor};
            m_splitter.split(cursor, line.cells);
            line.end = cursor;
            if (line.filled() == 0)
                continue;
            if (line.cells.size() > 1 && ++linesOfWidth[line.cells.size()] >= m_agreeing) {
                m_width = line.cells.size();
                m_agreeing = linesOfWidth[m_width];
            }
            m_lines.push_back(std::move(line));
        }
        m_firstRow = std::ranges::find_if(m_lines, [&](const StudiedLine& line) { return isRow(line); })
                     - m_lines.begin();
        findHeader();
    }

    /// Decimal commas also split every row alike, so a header counts, and so does being another separator.
    double merit() const
    {
        if (m_agreeing == 0 || (m_firstRow == m_lines.size() && 2 * m_agreeing < m_lines.size()))
            return 0;
        return double(m_agreeing * (m_width - 1)) * (m_header ? 2 : 1)
               * (m_punctuation.separator == ',' ? 1 : 1.5);
    }

    bool isPlainlyATable() const
    {
        return m_width > 2 && m_firstRow < m_lines.size() && m_agreeing > 2
               && 10 * m_agreeing >= 9 * m_lines.size();
    }

    bool hasHeader() const { return m_header.has_value(); }

    bool hasFullLine() const
    {
        return std::ranges::any_of(m_lines, [width = usedWidth()](const StudiedLine& line) {
            return std::size_t(line.filled()) == width;
        });
    }

    std::optional<Layout> recognised(const Dialects& dialects, Tally& tally) const
    {
        constexpr std::size_t rowLikeTitles = 10;
        const std::size_t last = std::clamp(m_firstRow, rowLikeTitles, limits::linesAboveHeader);
        for (std::size_t index = 0; index <= last && index < m_lines.size(); ++index) {
            const Cells& cells = m_lines[index].cells;
            if (cells.size() > 1 && cells.size() <= limits::columns && !holdsNumber(cells)
                && dialects.recognise(namesIn(cells)))
                return below(index, dialects, tally);
        }
        return std::nullopt;
    }

    Layout guessed(const Dialects& dialects, Tally& tally) const
    {
        if (m_header)
            return below(*m_header, dialects, tally);
        const std::size_t first = m_firstRow < m_lines.size() ? m_firstRow : 0;
        Layout layout = startingAt(m_lines[first].start, first, tally);
        layout.names.resize(qsizetype(usedWidth()));
        const auto dialect =
            std::ranges::find_if(dialects.all(), [&](const Dialect& d) { return fitsWithoutHeader(d); });
        if (dialect != dialects.all().end()) {
            layout.dialect = &*dialect;
            for (qsizetype column = 0; column < layout.names.size(); ++column)
                layout.names[column] = dialect->columns[column].field.name;
        }
        return layout;
    }

private:
    bool isRow(const StudiedLine& line) const
    {
        return line.cells.size() == m_width && 2 * line.filled() > std::ssize(line.cells)
               && std::ranges::any_of(line.cells, isNumeric) && !countsColumns(line.cells);
    }

    /// The common width, less one if all rows end in a separator.
    std::size_t usedWidth() const
    {
        const auto fillsLast = [&](const StudiedLine& line) {
            return line.cells.size() == m_width && !unpadded(line.cells.back()).empty();
        };
        return m_width == 0 || std::ranges::any_of(m_lines, fillsLast) ? m_width : m_width - 1;
    }

    /// The fullest line of words above the first row. A separator at the end of either makes no difference.
    void findHeader()
    {
        for (std::size_t index = 0; index < std::min(m_firstRow, limits::linesAboveHeader + 1); ++index) {
            const StudiedLine& line = m_lines[index];
            const bool fits = line.cells.size() + 1 >= m_width && std::size_t(line.filled()) <= m_width;
            if (fits && line.filled() > (m_header ? m_lines[*m_header].filled() : 1)
                && std::ranges::none_of(line.cells, isNumeric)) {
                m_header = index;
            }
        }
    }

    bool fitsWithoutHeader(const Dialect& dialect) const
    {
        const std::size_t width = usedWidth();
        if (std::ranges::count(dialect.widths, width) == 0)
            return false;
        const auto fits = [&](const StudiedLine& line) {
            return line.cells.size() == m_width
                   && std::ranges::equal(
                       std::span(line.cells).first(width), std::span(dialect.columns).first(width),
                       [](std::string_view cell, const DialectColumn& column) {
                           return !column.looksLike || toQString(unpadded(cell)).contains(*column.looksLike);
                       });
        };
        return 2 * std::size_t(std::ranges::count_if(m_lines, fits)) > m_agreeing;
    }

    Layout below(std::size_t header, const Dialects& dialects, Tally& tally) const
    {
        const StudiedLine& line = m_lines[header];
        Layout layout = startingAt(line.end, header, tally);
        layout.headerLine = line.text();
        Cells cells = line.cells;
        while (cells.size() > usedWidth() && unpadded(cells.back()).empty())
            cells.pop_back();
        layout.dialect = dialects.recognise(namesIn(cells));
        if (layout.dialect)
            layout.spacedColumns = splitSpacedTail(cells);
        layout.names = namesIn(cells);
        return layout;
    }

    Layout startingAt(LineCursor rows, std::size_t titleLines, Tally& tally) const
    {
        for (const StudiedLine& line : std::span(m_lines).first(titleLines))
            tally.add(Finding::Title, line.start.number, line.text());
        Layout layout{.punctuation = m_punctuation, .rowsHoldNumbers = m_firstRow < m_lines.size()};
        layout.startRowsAt(rows, m_head);
        return layout;
    }

    const TextBlock& m_head;
    Punctuation m_punctuation;
    CellSplitter m_splitter;
    std::vector<StudiedLine> m_lines;
    std::size_t m_width = 0;    ///< The most common number of cells,
    std::size_t m_agreeing = 0; ///< and how many lines have it.
    std::size_t m_firstRow = 0;
    std::optional<std::size_t> m_header;
};

} // namespace

void Layout::startRowsAt(const LineCursor& rows, const TextBlock& head)
{
    rowsOffset = head.text.size() - rows.rest.size();
    rowsLine = rows.number;
}

std::optional<Layout> findLayout(const TextBlock& head, const Dialects& dialects, Tally& tally)
{
    if (std::optional<Layout> layout = declaredLayout(head, dialects))
        return layout;
    if (looksLikeJson(head.text))
        return std::nullopt;

    std::deque<Study> studies;
    for (const char separator : {',', ';', '\t', '|'}) {
        if (auto layout = studies.emplace_back(head, Punctuation{separator}).recognised(dialects, tally))
            return layout;
    }
    const Study& best = *std::ranges::max_element(studies, {}, &Study::merit);
    if (best.merit() > 0 && best.hasHeader())
        return best.guessed(dialects, tally);

    // Prose has blanks too, so they are tried last and must show a table plainly.
    const Study* blanks = &studies.emplace_back(head, Punctuation{' '});
    if (!blanks->isPlainlyATable() || !blanks->hasFullLine())
        blanks = &studies.emplace_back(head, Punctuation{' ', 0, Alignment::shownBy(head.text)});
    // Commas within its cells, as in 0,5 or "http,ssl", make no header.
    const bool outdoesBest =
        best.merit() == 0 || (blanks->hasHeader() && head.text.find(", ") == std::string::npos);
    if (blanks->isPlainlyATable() && outdoesBest)
        return blanks->guessed(dialects, tally);
    return best.merit() > 0 ? std::optional(best.guessed(dialects, tally)) : std::nullopt;
}

bool looksLikeJson(std::string_view text)
{
    static const QRegularExpression start(QStringLiteral(R"(^(\[\s*)?\{\s*["}])"));
    return toQString(unpadded(text).substr(0, 100)).contains(start);
}

std::size_t splitSpacedTail(Cells& cells)
{
    const std::size_t before = cells.size();
    for (std::string_view tail = unpadded(cells.back());;) {
        const std::size_t gap = tail.find("  ");
        if (gap == std::string_view::npos)
            return cells.size() - before;
        cells.back() = tail.substr(0, gap);
        tail = cells.emplace_back(unpadded(tail.substr(gap)));
    }
}

bool holdsNumber(std::span<const std::string_view> cells)
{
    return std::ranges::any_of(cells, [](std::string_view cell) {
        const std::size_t start = cell.find_first_not_of(" +-.");
        return start != std::string_view::npos && isDigit(cell[start]);
    });
}

QStringList namesIn(std::span<const std::string_view> cells)
{
    QStringList names;
    for (const std::string_view cell : cells)
        names.append(printable(unguarded(unpadded(cell))).simplified());
    return names;
}

} // namespace flowsieve
