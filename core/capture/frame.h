// One record of a capture file, before anything in it has been understood.
#pragma once

#include "core/capture/bytes.h"
#include "core/table/text_cells.h"

#include <chrono>

namespace flowsieve::capture {

/// A span of time, or a time since 1970 in UTC.
using Nanoseconds = std::chrono::nanoseconds;

inline double secondsOf(Nanoseconds time)
{
    const auto whole = std::chrono::floor<std::chrono::seconds>(time);
    return double(whole.count()) + double((time - whole).count()) / 1e9;
}

/// The numbers of tcpdump.org's list of link-layer header types.
enum class LinkType : std::uint16_t {
    BsdLoopback = 0,
    Ethernet = 1,
    Ppp = 9,
    OldRawIp = 12,
    OpenBsdRawIp = 14,
    SerialPpp = 50,
    Pppoe = 51,
    RawIp = 101,
    CiscoHdlc = 104,
    WiFi = 105,
    OpenBsdLoopback = 108,
    LinuxCooked = 113,
    Radiotap = 127,
    Ppi = 192,
    Ipv4 = 228,
    Ipv6 = 229,
    LinuxCooked2 = 276,
};

/// The texts that frames, packets and flows refer to by code. Only their levels are used.
struct Glossary
{
    TextCells files;
    TextCells capturePoints;
    TextCells classes;
};

struct Frame
{
    Bytes bytes;
    Nanoseconds time{};
    std::int64_t number = 0;      ///< In its file, from 1.
    std::uint32_t wireLength = 0; ///< Never less than the bytes that were captured.
    TextCells::Code file = 0;
    TextCells::Code capturePoint = 0;
    LinkType link = LinkType::Ethernet;
};

} // namespace flowsieve::capture
