// Small made-up tables.
#pragma once

#include "core/table/table.h"

namespace flowsieve::test {

/// Adds a row. Each cell is text that is read as its column's storage asks.
void addRow(Table& table, const QStringList& cells, Label label = Label::Benign,
            std::string_view className = "Benign");

/// Benign rows of two kinds, and then attacks of two classes that plainly differ from them.
/// The columns are bytes, packets, duration, protocol, and a source address that is no feature.
Table toyTraffic(std::size_t benign, std::size_t attacks, std::uint64_t seed = 1);

Table withoutLabels(Table table);

} // namespace flowsieve::test
