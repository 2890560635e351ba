// Simulated traffic of an aircraft cabin's network, after the demonstrator of Arunraj et al.
#pragma once

#include "core/base/task.h"

#include <QStringList>

#include <cstdint>

namespace flowsieve {

struct CabinOptions
{
    int minutes = 10;
    std::uint64_t seed = 0;
    bool attacks = true;
};

/// Writes one pcapng file with an interface for each of the seven capture points or, if `path` is a folder or
/// ends in "/", a pcap file for each. Returns the captures, each of which has a label file beside it.
QStringList simulateCabin(const CabinOptions& options, const QString& path, Task& task);

} // namespace flowsieve
