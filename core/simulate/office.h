// Simulated traffic of a small office, with several kinds of attack mixed in.
#pragma once

#include "core/base/output_file.h"
#include "core/base/task.h"

#include <cstdint>

namespace flowsieve {

struct OfficeOptions
{
    std::size_t flows = 8'000;
    std::uint64_t seed = 0;
    bool attacks = true;
};

/// Writes exactly `options.flows` labelled NetFlow v2 rows as CSV. The caller commits the file.
void simulateOffice(const OfficeOptions& options, OutputFile& output, Task& task);

} // namespace flowsieve
