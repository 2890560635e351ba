// The filter language of docs/filters.md. A filter is parsed once, and then tried on any table.
#pragma once

#include "core/filter/filter_error.h"
#include "core/filter/filter_field.h"
#include "core/table/table.h"

#include <memory>
#include <variant>

namespace flowsieve {

namespace filtering {
struct Syntax;
}

/// A field that is not in the table, such as a score, with one cell for each row. The cells are only viewed.
struct ExtraField
{
    FilterField field;
    std::variant<std::span<const double>, std::span<const float>, const TextCells*> cells;
};

/// Cheap to copy, and safe to share between threads. Every mistake is thrown as a FilterError.
class Filter
{
public:
    /// Checks the grammar alone. Empty text is a mistake too.
    static Filter parse(const QString& text);

    const QString& text() const { return m_text; }

    /// Checks the names and values as well, and returns the positions of the fields that the filter reads.
    std::vector<std::size_t> check(std::span<const FilterField> fields) const;

    /// 1 or 0 for each row.
    std::vector<char> matches(const Table& table, std::span<const ExtraField> extras = {}) const;

    const filtering::Syntax& syntax() const { return *m_syntax; }

    bool operator==(const Filter& other) const { return m_text == other.m_text; }

private:
    Filter(QString text, std::shared_ptr<const filtering::Syntax> syntax);

    QString m_text;
    std::shared_ptr<const filtering::Syntax> m_syntax;
};

/// The text of a filter for the rows in which a field has this cell, as Column::cell() gives it.
QString filterForValue(const FilterField& field, const QString& cell);

} // namespace flowsieve
