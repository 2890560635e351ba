#include "core/ingest/records.h"

#include "core/ingest/json_line.h"

#include <QSet>

#include <algorithm>
#include <unordered_map>

namespace flowsieve {

namespace {

constexpr std::size_t recordsPerBatch = 64;

bool isTotal(std::string_view cell)
{
    constexpr std::array<std::string_view, 4> words{"total", "totals", "grand total", "sum"};
    return !cell.empty() && !isDigit(cell.front())
           && std::ranges::any_of(words, std::bind_front(sameWord, unpadded(cell)));
}

bool allBlank(std::span<const std::string_view> cells)
{
    return std::ranges::all_of(cells, [](std::string_view cell) { return unpadded(cell).empty(); });
}

/// Gathers records, and leaves out those that the dialect says are not flows.
class Batch
{
public:
    Batch(std::string_view text, const Layout& layout, Tally& tally, const RecordSink& sink)
        : m_records{std::size_t(layout.names.size()), text}
        , m_tally(tally)
        , m_sink(sink)
    {
        for (std::size_t index = 0; layout.dialect && index < m_records.width; ++index) {
            const DialectColumn* column = layout.dialect->find(layout.names[qsizetype(index)]);
            if (column && !column->only.isEmpty())
                m_conditions.push_back({index, column->only.toStdString(), true});
            if (column && !column->except.isEmpty())
                m_conditions.push_back({index, column->except.toStdString(), false});
        }
    }

    /// The next record's cells are appended here, and then kept or dropped.
    Cells& cells() { return m_records.cells; }
    std::span<const std::string_view> newest() const
    {
        return std::span(m_records.cells).subspan(m_records.size() * m_records.width);
    }

    void keep(qint64 line)
    {
        for (const Condition& condition : m_conditions) {
            if (const std::string_view cell = unpadded(newest()[condition.column]);
                sameWord(cell, condition.word) != condition.wanted) {
                m_tally.add(Finding::OtherEvent, line, cell);
                drop();
                return;
            }
        }
        m_records.lines.push_back(line);
        drop(); // any empty cells past the last column
    }

    void drop() { m_records.cells.resize(m_records.size() * m_records.width); }
    bool isFull() const { return m_records.size() == recordsPerBatch; }

    void flush()
    {
        m_sink(m_records);
        m_records.lines.clear();
        drop();
    }

private:
    struct Condition
    {
        std::size_t column;
        std::string word;
        bool wanted;
    };

    Records m_records;
    std::vector<Condition> m_conditions;
    Tally& m_tally;
    const RecordSink& m_sink;
};

class DelimitedLines
{
public:
    DelimitedLines(const Layout& layout, Tally& tally)
        : m_layout(layout)
        , m_width(layout.names.size())
        , m_tally(tally)
        , m_splitter(layout.punctuation)
    {
        for (const QString& name : layout.names)
            m_keys.insert(nameKey(name));
        m_keys.remove({});
    }

    /// Takes one record or other line. At a new header, takes nothing and returns false.
    bool read(LineCursor& lines, Batch& batch)
    {
        const LineCursor start = lines;
        const std::string_view line = lines.take();
        if (m_layout.syntax == Layout::Zeek && line.starts_with("#fields") && line != m_layout.headerLine) {
            lines = start;
            return false;
        }
        if (line.empty() || (m_layout.syntax == Layout::Zeek && line.starts_with('#'))
            || (m_layout.syntax == Layout::Arff && line.starts_with('%')))
            return true;

        lines = start;
        if (!m_splitter.split(lines, batch.cells())) {
            m_tally.add(Finding::OpenQuote, start.number, line);
            return true;
        }
        if (m_layout.spacedColumns > 0 && batch.newest().size() < m_width)
            splitSpacedTail(batch.cells());
        const std::span<const std::string_view> cells = batch.newest();
        const bool fits = cells.size() >= m_width && allBlank(cells.subspan(m_width));
        if (fits && line != m_layout.headerLine && !isTotal(cells.front())
            && (holdsNumber(cells) || (!m_layout.rowsHoldNumbers && !allBlank(cells)))) {
            batch.keep(start.number);
            return true;
        }

        const bool newHeader = !leaveOut(cells, fits, line, start.number);
        batch.drop();
        lines = start;
        if (!newHeader) // one line only: a stray quote may have joined sound rows to it
            lines.take();
        return !newHeader;
    }

    void release() { m_splitter.release(); }

private:
    /// Says why a line is not a record, or returns false if it is a new header.
    bool leaveOut(std::span<const std::string_view> cells, bool fits, std::string_view line, qint64 number)
    {
        const auto& footer = m_layout.dialect ? m_layout.dialect->footer : std::nullopt;
        if (allBlank(cells) || (footer && toQString(line).contains(*footer)))
            return true;

        if (line == m_layout.headerLine || (!holdsNumber(cells) && namesMostColumns(cells))) {
            const auto same = [](const QString& a, const QString& b) { return nameKey(a) == nameKey(b); };
            if (line != m_layout.headerLine
                && !(fits && std::ranges::equal(namesIn(cells.first(m_width)), m_layout.names, same)))
                return false;
            m_tally.add(Finding::RepeatedHeader, number, {});
        } else {
            m_tally.add(fits ? Finding::NotARecord : Finding::RaggedRow, number, line);
        }
        return true;
    }

    bool namesMostColumns(std::span<const std::string_view> cells) const
    {
        const auto isName = [&](std::string_view cell) {
            const QString name = toQString(cell);
            return m_keys.contains(nameKey(name)) || (m_layout.dialect && m_layout.dialect->find(name));
        };
        return 2 * cells.size() > m_width && cells.size() < 2 * m_width
               && 2 * std::size_t(std::ranges::count_if(cells, isName)) > m_width;
    }

    const Layout& m_layout;
    std::size_t m_width;
    Tally& m_tally;
    CellSplitter m_splitter;
    QSet<QString> m_keys;
};

class JsonLines
{
public:
    JsonLines(const Layout& layout, Tally& tally)
        : m_layout(layout)
        , m_tally(tally)
    {
        for (qsizetype position = 0; position < layout.names.size(); ++position)
            m_columnOfName.insert(layout.names[position].toCaseFolded(), position);
    }

    bool read(LineCursor& lines, Batch& batch)
    {
        const qint64 number = lines.number;
        const std::string_view line = unpadded(lines.take());
        if (line.empty())
            return true;

        Cells& cells = batch.cells();
        const std::size_t first = cells.size();
        cells.resize(first + m_layout.names.size());
        const bool closed = m_layout.dialect && m_layout.dialect->closed;
        const auto place = [&](const std::string& key, std::string_view text) {
            if (const qsizetype position = columnOf(key); position >= 0)
                cells[first + position] = m_texts.emplace_back(text);
            else if (!closed)
                m_tally.add(Finding::LateKey, number, key);
        };
        if (m_parser.parse(line, std::cref(place))) {
            batch.keep(number);
        } else {
            m_tally.add(Finding::BrokenJson, number, line);
            batch.drop();
        }
        return true;
    }

    void release() { m_texts.clear(); }

private:
    qsizetype columnOf(const std::string& key)
    {
        const auto [entry, isNew] = m_columnOfKey.try_emplace(key);
        if (isNew) {
            const QString name = printable(key);
            const DialectColumn* known = m_layout.dialect ? m_layout.dialect->find(name) : nullptr;
            entry->second = m_columnOfName.value(name.toCaseFolded(), -1);
            if (entry->second < 0 && known)
                entry->second = m_layout.names.indexOf(known->field.name);
        }
        return entry->second;
    }

    const Layout& m_layout;
    Tally& m_tally;
    JsonLineParser m_parser;
    QHash<QString, qsizetype> m_columnOfName;
    std::unordered_map<std::string, qsizetype> m_columnOfKey;
    std::deque<std::string> m_texts;
};

template <typename Lines>
LineCursor readAll(Lines reader, LineCursor lines, Batch batch)
{
    while (!lines.atEnd() && reader.read(lines, batch)) {
        if (batch.isFull()) {
            batch.flush();
            reader.release();
        }
    }
    batch.flush();
    return lines;
}

} // namespace

LineCursor readRecords(LineCursor lines, const Layout& layout, Tally& tally, const RecordSink& sink)
{
    if (layout.syntax == Layout::JsonLines)
        return readAll(JsonLines(layout, tally), lines, Batch(lines.rest, layout, tally, sink));
    return readAll(DelimitedLines(layout, tally), lines, Batch(lines.rest, layout, tally, sink));
}

} // namespace flowsieve
