// Writes the rows of a source as CSV, while they are read.
#pragma once

#include "core/operations/dataset.h"

namespace flowsieve {

/// Labels that are in no column, since a label file or a rule gave them, become the columns Label and Attack.
ImportSummary convertToCsv(const Source& source, const QString& output, const Context& context, Task& task);

} // namespace flowsieve
