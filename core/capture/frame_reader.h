// Reads the frames of a pcap or pcapng stream. Unlike libpcap, it takes interfaces and sections that differ.
#pragma once

#include "core/capture/frame.h"

#include <QStringList>

#include <functional>

namespace flowsieve::capture {

/// Whether a file that starts with these bytes is a capture.
bool isCapture(std::string_view start);

class FrameReader
{
public:
    /// Waits for at least one byte, puts what there is into the buffer and returns the count. 0 is the end.
    using Supply = std::function<std::size_t(std::span<char>)>;

    static constexpr std::size_t longestRecord = 16 << 20;

    FrameReader(const QString& file, Supply supply, Glossary& glossary);

    /// The next frames, which last until the next call. There are none only at the end.
    std::span<const Frame> next();

    /// A sentence for each thing that was wrong with the file. Complete once next() has come to the end.
    QStringList faults() const;

private:
    struct Interface
    {
        LinkType link = LinkType::Ethernet;
        std::uint32_t snapLength = 0;
        std::uint64_t ticksPerSecond = 1'000'000;
        std::int64_t offsetSeconds = 0;
        TextCells::Code capturePoint = 0;

        Nanoseconds timeOf(std::uint64_t ticks) const;
    };

    bool refill();

    // Each returns how many bytes it took: 0 if the record is not whole yet, or is damaged.
    std::size_t takeRecord(Bytes rest);
    std::size_t takePcapHeader(Bytes rest);
    std::size_t takePcapRecord(Bytes rest);
    std::size_t takeBlock(Bytes rest);

    void addInterface(Bytes body);
    void addBlockFrame(std::uint32_t interface, Bytes body);
    void addFrame(const Interface& interface, Bytes bytes, std::uint32_t wireLength);

    QString m_name;
    Supply m_supply;
    Glossary& m_glossary;
    TextCells::Code m_file;

    std::vector<char> m_buffer;
    std::size_t m_taken = 0;
    std::size_t m_filled = 0;
    std::vector<Frame> m_frames;

    Bytes::Order m_order = Bytes::LittleEndian;
    std::size_t m_pcapRecordHeader = 0; ///< Its length; 0 in pcapng.
    std::vector<Interface> m_interfaces;
    Nanoseconds m_time{}; ///< Of the latest frame. A simple packet block has none of its own.

    std::int64_t m_count = 0;
    std::int64_t m_longerThanOnWire = 0;
    bool m_damaged = false;
};

} // namespace flowsieve::capture
