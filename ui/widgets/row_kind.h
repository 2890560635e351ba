// Rows are flows, unless a capture was read packet by packet or a log lists packets. Text that names them
// asks here.
#pragma once

#include "core/operations/dataset.h"

namespace flowsieve {

inline bool holdsPackets(const ImportSummary& summary)
{
    if (summary.capture)
        return summary.capture->options.rows == CaptureRows::Packets;
    return summary.format == u"FlowSieve packet records" || summary.format == u"Wireshark packet list";
}

inline bool holdsPackets(const Dataset* dataset)
{
    return dataset && holdsPackets(dataset->summary);
}

} // namespace flowsieve
