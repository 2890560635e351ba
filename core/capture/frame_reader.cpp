#include "core/capture/frame_reader.h"

#include "core/base/tr.h"

#include <cmath>
#include <cstring>

namespace flowsieve::capture {

namespace {

constexpr std::uint32_t microsecondMagic = 0xa1b2c3d4;
constexpr std::uint32_t nanosecondMagic = 0xa1b23c4d;
constexpr std::uint32_t kuznetzovMagic = 0xa1b2cd34; // a Linux variant with longer record headers
constexpr std::uint32_t byteOrderMagic = 0x1a2b3c4d;

enum BlockType : std::uint32_t {
    InterfaceBlock = 1,
    ObsoletePacketBlock = 2,
    SimplePacketBlock = 3,
    EnhancedPacketBlock = 6,
    SectionBlock = 0x0a0d0d0a,
};

enum InterfaceOption { EndOfOptions = 0, InterfaceName = 2, TimeResolution = 9, TimeOffset = 14 };

/// The decoders of nDPI look a little past the end of some packets.
constexpr std::size_t bufferPadding = 4096;
constexpr std::size_t mostInterfaces = 1 << 16;

bool isPcapMagic(std::uint32_t magic)
{
    return magic == microsecondMagic || magic == nanosecondMagic || magic == kuznetzovMagic;
}

bool startsPcap(Bytes bytes)
{
    return isPcapMagic(bytes.u32(0)) || isPcapMagic(bytes.u32(0, Bytes::LittleEndian));
}

std::uint64_t ticksPerSecondOf(std::uint8_t resolution)
{
    if (resolution & 0x80U)
        return 1ULL << std::min(resolution & 0x7fU, 63U);
    return static_cast<std::uint64_t>(std::pow(10.0, std::min<int>(resolution, 19)));
}

std::string printableName(Bytes name)
{
    constexpr std::size_t longest = 100;
    QString text = QString::fromUtf8(name.first(longest).text());
    return text.removeIf([](QChar c) { return !c.isPrint(); }).toStdString();
}

} // namespace

bool isCapture(std::string_view start)
{
    const Bytes bytes(start);
    return startsPcap(bytes)
           || (bytes.u32(0) == SectionBlock
               && (bytes.u32(8) == byteOrderMagic || bytes.u32(8, Bytes::LittleEndian) == byteOrderMagic));
}

Nanoseconds FrameReader::Interface::timeOf(std::uint64_t ticks) const
{
    // Up to the year 2106, as in pcap, so that no sum or difference of two times overflows.
    constexpr std::int64_t latest = 0xffff'ffff;
    const auto whole = std::int64_t(std::min<std::uint64_t>(ticks / ticksPerSecond, latest));
    const double fraction = double(ticks % ticksPerSecond) * (1e9 / double(ticksPerSecond));
    return std::chrono::seconds(std::clamp(whole + std::clamp(offsetSeconds, -latest, latest), {}, latest))
           + Nanoseconds(static_cast<std::int64_t>(fraction));
}

FrameReader::FrameReader(const QString& file, Supply supply, Glossary& glossary)
    : m_name(file)
    , m_supply(std::move(supply))
    , m_glossary(glossary)
    , m_file(glossary.files.intern(file.toStdString()))
    , m_buffer((1 << 18) + bufferPadding)
{}

[[gnu::flatten]] std::span<const Frame> FrameReader::next()
{
    m_frames.clear();
    while (m_frames.empty() && !m_damaged && refill()) {
        const Bytes filled({m_buffer.data(), m_filled});
        while (const std::size_t length = m_damaged ? 0 : takeRecord(filled.from(m_taken)))
            m_taken += length;
    }
    return m_frames;
}

QStringList FrameReader::faults() const
{
    QStringList sentences;
    const QString count = QString::number(m_count);
    if (m_damaged)
        sentences << Tr::tr("%1 is damaged after packet %2. The rest of it was not read.").arg(m_name, count);
    else if (m_taken < m_filled)
        sentences << Tr::tr("%1 is cut off after packet %2. All before the cut was read.").arg(m_name, count);
    if (m_longerThanOnWire > 0) {
        sentences << Tr::tr("Packets of %1 that hold more bytes than their length on the wire, and were read "
                            "whole: %2.")
                         .arg(m_name, QString::number(m_longerThanOnWire));
    }
    return sentences;
}

bool FrameReader::refill()
{
    m_filled -= m_taken;
    std::memmove(m_buffer.data(), m_buffer.data() + std::exchange(m_taken, 0), m_filled);
    if (m_filled + bufferPadding == m_buffer.size())
        m_buffer.resize(2 * m_filled + bufferPadding);
    const std::size_t count =
        m_supply({m_buffer.data() + m_filled, m_buffer.size() - bufferPadding - m_filled});
    m_filled += count;
    return count > 0;
}

std::size_t FrameReader::takeRecord(Bytes rest)
{
    constexpr std::size_t shortestRecord = 12;
    if (rest.size() < shortestRecord)
        return 0;
    if (startsPcap(rest)) // also in the middle, where files were joined
        return takePcapHeader(rest);
    return m_pcapRecordHeader > 0 ? takePcapRecord(rest) : takeBlock(rest);
}

[[gnu::noinline]] std::size_t FrameReader::takePcapHeader(Bytes rest)
{
    constexpr std::size_t length = 24;
    if (rest.size() < length)
        return 0;
    m_order = isPcapMagic(rest.u32(0)) ? Bytes::BigEndian : Bytes::LittleEndian;
    const std::uint32_t magic = rest.u32(0, m_order);
    m_pcapRecordHeader = magic == kuznetzovMagic ? 24 : 16;
    m_interfaces = {{.link = LinkType(rest.u32(20, m_order) & 0xffffU),
                     .ticksPerSecond = magic == nanosecondMagic ? 1'000'000'000U : 1'000'000U,
                     .capturePoint = m_glossary.capturePoints.intern("0")}};
    return length;
}

std::size_t FrameReader::takePcapRecord(Bytes rest)
{
    const std::size_t captured = rest.u32(8, m_order);
    m_damaged = captured > longestRecord;
    if (m_damaged || rest.size() < m_pcapRecordHeader + captured)
        return 0;
    const Interface& interface = m_interfaces.front();
    const std::int64_t tick = interface.ticksPerSecond == 1'000'000 ? 1000 : 1;
    m_time = std::chrono::seconds(rest.u32(0, m_order)) + Nanoseconds(rest.u32(4, m_order) * tick);
    addFrame(interface, rest.from(m_pcapRecordHeader).first(captured), rest.u32(12, m_order));
    return m_pcapRecordHeader + captured;
}

std::size_t FrameReader::takeBlock(Bytes rest)
{
    constexpr std::size_t wrapping = 12; // the type, and the length before and after the body
    const std::uint32_t type = rest.u32(0, m_order);
    if (type == SectionBlock)
        m_order = rest.u32(8) == byteOrderMagic ? Bytes::BigEndian : Bytes::LittleEndian;
    const std::size_t length = rest.u32(4, m_order);
    m_damaged = length < wrapping || length > longestRecord
                || (length <= rest.size() && rest.u32(length - 4, m_order) != length);
    if (m_damaged || rest.size() < length)
        return 0;

    const Bytes body = rest.from(8).first(length - wrapping);
    if (type == SectionBlock) {
        m_interfaces.clear();
    } else if (type == InterfaceBlock) {
        addInterface(body);
    } else if (type == EnhancedPacketBlock || type == ObsoletePacketBlock) {
        addBlockFrame(type == EnhancedPacketBlock ? body.u32(0, m_order) : body.u16(0, m_order), body);
    } else if (type == SimplePacketBlock && m_interfaces.empty()) {
        m_damaged = true;
    } else if (type == SimplePacketBlock) {
        const Interface& interface = m_interfaces.front();
        const std::uint32_t wireLength = body.u32(0, m_order);
        const std::uint32_t snapLength = interface.snapLength > 0 ? interface.snapLength : wireLength;
        addFrame(interface, body.from(4).first(std::min(wireLength, snapLength)), wireLength);
    }
    return length;
}

[[gnu::noinline]] void FrameReader::addInterface(Bytes body)
{
    Interface interface{.link = LinkType(body.u16(0, m_order)), .snapLength = body.u32(4, m_order)};
    std::string name;
    for (Bytes options = body.from(8); options.u16(0, m_order) != EndOfOptions;) {
        const std::uint16_t code = options.u16(0, m_order);
        const Bytes value = options.from(4).first(options.u16(2, m_order));
        if (code == InterfaceName)
            name = printableName(value);
        else if (code == TimeResolution)
            interface.ticksPerSecond = ticksPerSecondOf(value.u8(0));
        else if (code == TimeOffset)
            interface.offsetSeconds = static_cast<std::int64_t>(value.u64(0, m_order));
        options = options.from(4 + (value.size() + 3) / 4 * 4);
    }
    interface.capturePoint =
        m_glossary.capturePoints.intern(name.empty() ? std::to_string(m_interfaces.size()) : name);
    m_interfaces.push_back(interface);
    m_damaged = std::max(m_interfaces.size(), m_glossary.capturePoints.levels().size()) > mostInterfaces;
}

void FrameReader::addBlockFrame(std::uint32_t interface, Bytes body)
{
    constexpr std::size_t header = 20;
    const std::size_t captured = body.u32(12, m_order);
    m_damaged = interface >= m_interfaces.size() || header + captured > body.size();
    if (m_damaged)
        return;
    m_time =
        m_interfaces[interface].timeOf(std::uint64_t(body.u32(4, m_order)) << 32U | body.u32(8, m_order));
    addFrame(m_interfaces[interface], body.from(header).first(captured), body.u32(16, m_order));
}

void FrameReader::addFrame(const Interface& interface, Bytes bytes, std::uint32_t wireLength)
{
    const auto captured = static_cast<std::uint32_t>(bytes.size());
    m_longerThanOnWire += captured > wireLength;
    m_frames.push_back({bytes, m_time, ++m_count, std::max(wireLength, captured), m_file,
                        interface.capturePoint, interface.link});
}

} // namespace flowsieve::capture
