#include "core/ingest/chunk_builder.h"

#include <QtEndian>

#include <bit>
#include <cmath>

namespace flowsieve {

namespace {

/// Whether a cell has one to eight bytes, and eight can be read at once. A loop over so few bytes would be
/// mispredicted at most cells.
bool isWord(std::string_view cell, std::string_view text)
{
    const auto offset =
        std::bit_cast<std::uintptr_t>(cell.data()) - std::bit_cast<std::uintptr_t>(text.data());
    return cell.size() - 1 < 8 && offset < text.size() && text.size() - offset >= 8;
}

/// With the last byte lowest.
std::uint64_t wordOf(std::string_view cell)
{
    return qFromBigEndian<quint64>(cell.data()) >> (64 - 8 * cell.size());
}

bool readDigits(std::uint64_t word, std::size_t count, double& value)
{
    constexpr std::uint64_t eachByte = 0x0101'0101'0101'0101;
    const std::uint64_t digits = word ^ ('0' * eachByte >> (64 - 8 * count));
    const std::uint64_t pairs = ((digits >> 8U) * 10 + digits) & 0x00ff'00ff'00ff'00ff;
    const std::uint64_t fours = ((pairs >> 16U) * 100 + pairs) & 0x0000'ffff'0000'ffff;
    value = static_cast<std::uint32_t>((fours >> 32U) * 10'000 + fours);
    return ((digits | (digits + (0x80 - 10) * eachByte)) & 0x80 * eachByte) == 0;
}

/// A cell of up to 15 digits, which a double holds exactly. Most cells of a flow log are such.
bool readWhole(std::string_view cell, std::string_view text, double& value)
{
    if (isWord(cell, text))
        return readDigits(wordOf(cell), cell.size(), value);
    if (cell.empty() || cell.size() > 15)
        return false;
    std::int64_t whole = 0;
    for (const char c : cell) {
        if (!isDigit(c))
            return false;
        whole = whole * 10 + (c - '0');
    }
    value = double(whole);
    return true;
}

std::string textOf(std::string_view cell, const PlannedColumn& column)
{
    if (column.field.role == Role::Category)
        return levelOf(cell, column.numbers, column.letterCase);
    return validUtf8(unguarded(unpadded(cell)));
}

constexpr std::size_t longestPacked = 15;

/// The text and its length as two words.
std::array<std::uint64_t, 2> packed(std::string_view cell, std::string_view text)
{
    if (isWord(cell, text))
        return {wordOf(cell), cell.size()};
    std::uint64_t low = 0;
    std::uint64_t high = cell.size();
    for (const unsigned char c : cell.substr(0, 8))
        low = low << 8U | c;
    for (std::size_t at = 8; at < cell.size(); ++at)
        high = high << 8U | static_cast<unsigned char>(cell[at]);
    return {low, high};
}

} // namespace

ChunkBuilder::ChunkBuilder(const Schema& schema, std::size_t expectedRows, Tally& tally)
    : m_schema(schema)
    , m_tally(tally)
    , m_table(Table::withFields(schema.fields()))
    , m_caches(schema.columns.size())
{
    for (Column& column : m_table.columns) {
        if (column.field.storage() == Storage::Numbers)
            column.numbers.plain().reserve(expectedRows);
    }
}

void ChunkBuilder::add(const Records& records)
{
    for (std::size_t index = 0; index < m_table.columns.size(); ++index) {
        if (m_table.columns[index].field.storage() == Storage::Numbers)
            addNumbers(records, index);
        else
            addTexts(records, index);
    }
    m_table.lines.insert(m_table.lines.end(), records.lines.begin(), records.lines.end());
}

Table ChunkBuilder::finish(const QString& file) &&
{
    const TextCells::Code code = m_table.files.intern(file.toStdString());
    for (std::size_t row = 0; row < m_table.lines.size(); ++row)
        m_table.files.pushCode(code);
    return std::move(m_table);
}

void ChunkBuilder::addNumbers(const Records& records, std::size_t index)
{
    const PlannedColumn& plan = m_schema.columns[index];
    const bool isTime = plan.field.role == Role::Time;
    std::vector<double>& numbers = m_table.columns[index].numbers.plain();
    numbers.resize(numbers.size() + records.size());
    const std::span<double> added = std::span(numbers).last(records.size());
    for (std::size_t row = 0; row < added.size(); ++row) {
        const std::string_view cell = records.cell(row, plan.position);
        if (isTime || !readWhole(cell, records.text, added[row]))
            added[row] = readSlowly(cell, plan, records.lines[row]);
    }
}

double ChunkBuilder::readSlowly(std::string_view cell, const PlannedColumn& column, qint64 line)
{
    const Field& field = column.field;
    if (const auto time =
            column.timeCount == TimeCount::Days ? readDayNumber(cell, column.numbers) : std::nullopt) {
        m_tally.add(Finding::DayNumber, line, cell, field.name);
        return *time;
    }
    const bool isTime = field.role == Role::Time;
    const Reading reading =
        isTime ? readTime(cell, m_schema.dateOrder, column.numbers) : readNumber(cell, column.numbers);
    switch (reading.state) {
    case Reading::Read:
        if (std::isinf(reading.value))
            m_tally.add(Finding::InfiniteCell, line, {}, field.name);
        break;
    case Reading::Empty:
        m_tally.add(Finding::EmptyCell, line, {}, field.name);
        break;
    case Reading::Unreadable:
        m_tally.add(Finding::UnreadableCell, line, cell, field.name);
        break;
    case Reading::Ambiguous:
        m_tally.add(isTime ? Finding::AmbiguousDate : Finding::AmbiguousNumber, line, cell, field.name);
        break;
    }
    return reading.value;
}

void ChunkBuilder::addTexts(const Records& records, std::size_t index)
{
    const PlannedColumn& plan = m_schema.columns[index];
    TextCells& texts = m_table.columns[index].text;
    for (std::size_t row = 0; row < records.size(); ++row) {
        const std::string_view cell = records.cell(row, plan.position);
        if (cell.size() > longestPacked) {
            texts.push(textOf(cell, plan));
            continue;
        }
        const auto key = packed(cell, records.text);
        CodeCache::Entry& entry =
            m_caches[index].entries[((key[0] + 31 * key[1]) * 0x9e3779b97f4a7c15U) >> 56U];
        if (entry.key[0] != key[0] || entry.key[1] != key[1])
            entry = {key, texts.intern(textOf(cell, plan))};
        texts.pushCode(entry.code);
    }
}

} // namespace flowsieve
