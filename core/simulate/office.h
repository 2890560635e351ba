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

    /// If not 0, the flows are spread over about so many days, and attacks are rare: the first half has none.
    /// In the second, each happens once, but for a beacon that calls every 20 minutes.
    int days = 0;
};

/// Writes exactly `options.flows` labelled rows as CSV, in the order in which the flows start. They are those
/// that the capture of the same options gives. The caller commits the file.
void simulateOffice(const OfficeOptions& options, OutputFile& output, Task& task);

/// Writes the packets of those flows, and a label file beside them: as pcapng if `path` ends so, and
/// otherwise as pcap.
void captureOffice(const OfficeOptions& options, const QString& path, Task& task);

} // namespace flowsieve
