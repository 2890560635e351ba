// Rows are flows, unless a capture was read packet by packet. Text that names them asks here.
#pragma once

#include "core/operations/dataset.h"

namespace flowsieve {

inline bool holdsPackets(const ImportSummary& summary)
{
    return summary.capture && summary.capture->options.rows == CaptureRows::Packets;
}

inline bool holdsPackets(const Dataset* dataset)
{
    return dataset && holdsPackets(dataset->summary);
}

} // namespace flowsieve
