#include "core/table/csv_writer.h"

#include "core/base/number_text.h"
#include "core/base/spreadsheet.h"

#include <algorithm>

namespace flowsieve {

void CsvWriter::addText(std::string_view text)
{
    beginCell();
    // Semicolons and tabs are quoted too: in some locales a spreadsheet would start a new cell there.
    const bool quoted = std::ranges::any_of(
        text, [](char c) { return c == ',' || c == '"' || c == '\n' || c == '\r' || c == ';' || c == '\t'; });
    if (quoted)
        m_text += '"';
    if (looksLikeFormula(text))
        m_text += '\'';
    for (const char c : text) {
        if (c == '"')
            m_text += '"';
        m_text += c;
    }
    if (quoted)
        m_text += '"';
}

void CsvWriter::addNumber(double value)
{
    beginCell();
    appendNumber(m_text, value);
}

void CsvWriter::addNumber(float value)
{
    beginCell();
    appendNumber(m_text, value);
}

void CsvWriter::addNames(std::span<const Field> fields)
{
    for (const Field& field : fields)
        addText(field.name);
}

void CsvWriter::addCells(const Table& table, std::size_t row)
{
    for (const Column& column : table.columns) {
        if (column.field.storage() == Storage::Text) {
            addText(column.text[row]);
        } else if (column.field.role != Role::Context) {
            beginCell();
            column.appendCell(m_text, row);
        }
    }
}

void CsvWriter::endRow()
{
    m_text += '\n';
    m_inRow = false;
}

void CsvWriter::beginCell()
{
    if (std::exchange(m_inRow, true))
        m_text += ',';
}

} // namespace flowsieve
