#include "core/capture/pcap_writer.h"

#include "core/base/error.h"
#include "core/base/tr.h"

namespace flowsieve::capture {

PcapWriter::PcapWriter(OutputFile& file)
    : m_file(file)
{}

void PcapWriter::write(const Frame& frame)
{
    constexpr std::uint32_t magic = 0xa1b23c4d;
    constexpr std::uint32_t version = 0x0004'0002;
    constexpr std::uint32_t snapLength = 262'144;
    if (!m_link) {
        m_link = frame.link;
        writeWords({magic, version, 0, 0, snapLength, std::uint32_t(frame.link)});
    }
    if (frame.link != m_link) {
        throw Error(
            Tr::tr("These packets were captured on links of different types, and a pcap file holds only "
                   "one. Use the Wireshark filter on the capture itself."));
    }
    const std::string_view bytes = frame.bytes.first(snapLength).text();
    constexpr std::chrono::seconds second(1);
    writeWords({std::uint32_t(frame.time / second), std::uint32_t((frame.time % second).count()),
                std::uint32_t(bytes.size()), frame.wireLength});
    m_file.write(bytes);
}

void PcapWriter::writeWords(std::initializer_list<std::uint32_t> words)
{
    std::string bytes(words.size() * sizeof(std::uint32_t), '\0');
    qToLittleEndian<std::uint32_t>(words.begin(), std::ssize(words), bytes.data());
    m_file.write(bytes);
}

} // namespace flowsieve::capture
