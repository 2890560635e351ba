// How a file's text is laid out: its syntax, its header and its dialect, as its first lines show them.
#pragma once

#include "core/ingest/cell_splitter.h"
#include "core/ingest/dialect.h"

namespace flowsieve {

struct Layout
{
    enum Syntax { Delimited, Zeek, Arff, JsonLines };

    Syntax syntax = Delimited;
    Punctuation punctuation;
    const Dialect* dialect = nullptr;

    QStringList names;      ///< As the file spells them, unpadded. Some may be empty or equal.
    std::string headerLine; ///< Empty without a header.
    QStringList nominal;    ///< The columns that an ARFF header declares to be categories.

    /// How many columns follow the last separator with only blanks before them, as in IoT-23's labels.
    std::size_t spacedColumns = 0;

    bool rowsHoldNumbers = true; ///< If so, a line without any is not a row.

    std::size_t rowsOffset = 0; ///< Where in the text the rows start.
    qint64 rowsLine = 1;

    void startRowsAt(const LineCursor& rows, const TextBlock& head);
};

/// Nothing if `head` shows no table. Lines above the table go into `tally`.
std::optional<Layout> findLayout(const TextBlock& head, const Dialects& dialects, Tally& tally);

bool looksLikeJson(std::string_view text);

/// Splits the last cell at runs of two or more blanks, and returns how many cells that added.
std::size_t splitSpacedTail(Cells& cells);

/// Whether any cell starts like a number, as in nearly every row and nearly no header.
bool holdsNumber(std::span<const std::string_view> cells);

QStringList namesIn(std::span<const std::string_view> cells);

} // namespace flowsieve
