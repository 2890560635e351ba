// Builds CSV text (RFC 4180) that is safe to open in a spreadsheet.
#pragma once

#include "core/table/table.h"

namespace flowsieve {

class CsvWriter
{
public:
    /// Text that a spreadsheet would run as a formula is led by an apostrophe. Numbers stay numbers.
    void addText(std::string_view text);
    void addText(const QString& text) { addText(std::string_view(text.toStdString())); }
    void addNumber(double value);
    void addNumber(float value);

    void addNames(std::span<const Field> fields);
    /// Without the context columns, which are no part of the input.
    void addCells(const Table& table, std::size_t row);

    void endRow();

    /// What has been added since the last call.
    std::string take() { return std::exchange(m_text, {}); }

private:
    void beginCell();

    std::string m_text;
    bool m_inRow = false;
};

} // namespace flowsieve
