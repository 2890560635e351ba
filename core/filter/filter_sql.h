// Compiles a filter to an SQLite condition. Nothing that was typed stands in the SQL: it is all bound.
#pragma once

#include "core/filter/filter.h"
#include "core/table/address.h"

namespace flowsieve {

/// SQL, and a value for each of its "?" in their order. An address is bound as its 16 bytes.
struct BoundSql
{
    using Value = std::variant<double, std::string, Address>;

    QString sql;
    std::vector<Value> values;
};

/// Where a query finds a field. A missing cell is NULL. In a Category, text that parseExactNumber() reads is
/// that number, and in a field that holds addresses an address is 16 bytes.
struct SqlField
{
    FilterField field;
    BoundSql cell;
    QStringList levels; ///< If there are any, the cell is an index into them.
};

std::vector<FilterField> filterFields(std::span<const SqlField> fields);

/// True for just the rows that Filter::matches() gives, and otherwise false or NULL. Throws a FilterError.
///
/// The connection must have two functions: folded_text(cell), which is caseFolded() of the cell's text and
/// NULL for an empty one, and address_bytes(text), which is NULL unless the text is an address.
BoundSql filterSql(const Filter& filter, std::span<const SqlField> fields);

/// The form in which texts are compared.
std::string caseFolded(std::string_view text);

} // namespace flowsieve
