#include "core/workspace/cells.h"

#include "core/base/number_text.h"

#include <cmath>
#include <cstring>

namespace flowsieve {

namespace {

SqlValue sqlNumber(double number)
{
    if (std::isnan(number))
        return {};
    if (std::abs(number) <= 0x1p53 && std::trunc(number) == number)
        return static_cast<qint64>(number);
    return number;
}

double numberIn(const SqlValue& value)
{
    if (const auto* whole = std::get_if<qint64>(&value))
        return static_cast<double>(*whole);
    const auto* number = std::get_if<double>(&value);
    return number ? *number : qQNaN();
}

/// Only text that comes back letter for letter is kept as a number: "007" stays text.
SqlValue sqlText(std::string_view text)
{
    if (text.empty())
        return {};
    const std::optional<double> number = parseExactNumber(text);
    return number ? sqlNumber(*number) : SqlValue(text);
}

} // namespace

SqlCells::SqlCells(const Column& column)
    : m_column(column)
{
    for (const std::string_view level : column.text.levels()) {
        if (const std::optional<Address> address =
                column.field.isAddress() ? Address::parse(level) : std::nullopt)
            m_levels.emplace_back(QByteArrayView(m_addresses.emplace_back(*address).bytes));
        else
            m_levels.push_back(sqlText(level));
    }
}

SqlValue SqlCells::operator[](std::size_t row) const
{
    if (m_levels.empty())
        return sqlNumber(m_column.numbers[row]);
    return m_levels[m_column.text.codes()[row]];
}

std::string cellText(const SqlValue& value)
{
    if (const auto* text = std::get_if<std::string_view>(&value))
        return std::string(*text);
    std::string text;
    Address address;
    if (const auto* bytes = std::get_if<QByteArrayView>(&value);
        bytes && bytes->size() == std::ssize(address.bytes)) {
        std::memcpy(address.bytes.data(), bytes->data(), address.bytes.size());
        text = address.text();
    } else if (const double number = numberIn(value); !std::isnan(number)) {
        appendNumber(text, number);
    }
    return text;
}

void pushText(TextCells& cells, const SqlValue& value)
{
    if (const auto* text = std::get_if<std::string_view>(&value))
        cells.push(*text);
    else
        cells.push(cellText(value));
}

void pushCell(Column& column, const SqlValue& value)
{
    if (column.field.storage() == Storage::Numbers)
        column.numbers.push_back(numberIn(value));
    else
        pushText(column.text, value);
}

SqlValue sqlValueOf(Label label)
{
    return label == Label::Unknown ? SqlValue() : SqlValue(qint64{label == Label::Attack});
}

Label labelFrom(const SqlValue& value)
{
    const auto* attack = std::get_if<qint64>(&value);
    return !attack ? Label::Unknown : *attack ? Label::Attack : Label::Benign;
}

} // namespace flowsieve
