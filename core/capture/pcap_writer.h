// Writes frames as a pcap file, with their times to the nanosecond.
#pragma once

#include "core/base/output_file.h"
#include "core/capture/frame.h"

#include <optional>

namespace flowsieve::capture {

class PcapWriter
{
public:
    explicit PcapWriter(OutputFile& file);

    /// Throws Error for a frame of another link type than the first.
    void write(const Frame& frame);

private:
    void writeWords(std::initializer_list<std::uint32_t> words);

    OutputFile& m_file;
    std::optional<LinkType> m_link;
};

} // namespace flowsieve::capture
