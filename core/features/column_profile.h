// What a column looks like: its distribution, and whether it is useless or too good to be true.
#pragma once

#include "core/base/task.h"
#include "core/table/table.h"

#include <array>

namespace flowsieve {

struct ColumnProfile
{
    /// Rows in each bin, by Label, in a sample. Numbers are binned as they are encoded, on a logarithmic
    /// scale; text has a bin for each of its most frequent levels, and one for the rest.
    std::array<std::vector<qint64>, 3> bins;

    double lowest = qQNaN(); ///< Of numbers and times.
    double highest = qQNaN();
    std::size_t levels = 0; ///< Of text.
    qint64 missing = 0;
    bool isConstant = false;

    /// The mean of recall and specificity that a rule on this column alone reaches on rows it was not made
    /// from. Only for features, and only if there are enough benign rows and attacks to tell.
    std::optional<double> accuracyAlone;

    bool givesLabelAway() const { return accuracyAlone >= 0.98; }
};

/// One for each column.
std::vector<ColumnProfile> profileColumns(const Table& table, Task& task);

/// A sentence that names the columns which give the label away, if there are any.
QStringList giveawayNotes(std::span<const Field> fields, std::span<const ColumnProfile> profiles);

} // namespace flowsieve
