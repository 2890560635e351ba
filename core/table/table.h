// The one table type: typed columns, and for each row where it came from and what it is known to be.
#pragma once

#include "core/table/field.h"
#include "core/table/text_cells.h"

#include <QStringList>

#include <vector>

namespace flowsieve {

using Row = std::uint32_t;
using Rows = std::vector<Row>;

/// What the input says a row is.
enum class Label : std::uint8_t { Benign, Attack, Unknown };

/// Holds either numbers or text, as field.storage() says. A missing cell is NaN or empty text.
struct Column
{
    Field field;
    NumberCells numbers;
    TextCells text;

    /// Appends the cell as it would stand in a file; times in ISO 8601, UTC.
    void appendCell(std::string& out, std::size_t row) const;
    QString cell(std::size_t row) const;

    void append(const Column& other);
    Column select(std::span<const Row> rows) const;
};

struct Table
{
    std::vector<Column> columns;

    // One entry per row each.
    std::vector<Label> labels;       ///< All Unknown in a table without labels.
    TextCells classes;               ///< Such as "Benign" or "DoS"; empty where the label is Unknown.
    TextCells files;                 ///< The file that the row was read from.
    std::vector<std::int64_t> lines; ///< Its line there, from 1.

    /// A table with these columns and no rows.
    static Table withFields(std::span<const Field> fields);

    std::size_t rowCount() const { return labels.size(); }
    std::vector<Field> fields() const;
    bool isLabelled() const;
    Rows rowsLabelled(Label label, std::span<const Row> among) const;

    /// The distinct entries of `files`.
    QStringList fileNames() const;

    /// The first such column, or null. Names match as in sameName().
    const Column* find(QStringView name) const;
    const Column* find(Meaning meaning) const;
    const Column* find(Role role) const;

    /// Adds the rows of a table that has the same fields.
    void append(const Table& other);
    Table select(std::span<const Row> rows) const;
};

} // namespace flowsieve
