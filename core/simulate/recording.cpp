#include "core/simulate/recording.h"

#include "core/capture/label_file_name.h"
#include "core/simulate/octets.h"
#include "core/simulate/wire.h"

#include <QFileInfo>

namespace flowsieve::simulate {

namespace {

constexpr quint32 longestFrame = 1518;

// These blocks of pcapng follow draft-ietf-opsawg-pcapng, in big-endian order.

std::string paddedToWords(std::string bytes)
{
    bytes.resize((bytes.size() + 3) / 4 * 4);
    return bytes;
}

std::string block(quint32 type, const std::string& body)
{
    const quint32 length = u32(12 + body.size());
    return octets(type, length) + body + octets(length);
}

std::string onlyOption(quint16 code, const std::string& text)
{
    return octets(code, u16(text.size())) + paddedToWords(text) + octets(u32(0));
}

std::string sectionHeader()
{
    constexpr quint16 comment = 1;
    return block(0x0a0d'0d0a, octets(u32(0x1a2b'3c4d), u16(1), u16(0), ~quint64(0))
                                  + onlyOption(comment, "Simulated by FlowSieve"));
}

std::string interfaceDescription(const QString& name)
{
    constexpr quint16 interfaceName = 2;
    return block(1, octets(u16(int(capture::LinkType::Ethernet)), u16(0), longestFrame)
                        + onlyOption(interfaceName, name.toStdString()));
}

std::string enhancedPacket(int interface, Time time, const std::string& frame, quint32 wireLength)
{
    return block(6, octets(u32(interface), quint64(time.count()), u32(frame.size()), wireLength)
                        + paddedToWords(frame));
}

} // namespace

QString labelFileOf(const QString& capture)
{
    const QFileInfo file(capture);
    if (capture == u"-" || (file.exists() && !file.isFile()))
        return {};
    return capture::labelFileNameFor(capture);
}

Recording::Recording(const QString& path, const QStringList& interfaces)
    : m_capture(path)
{
    if (const QString labels = labelFileOf(path); !labels.isEmpty())
        m_labelFile.emplace(labels);
    if (interfaces.isEmpty())
        m_pcap.emplace(m_capture);
    else
        m_blocks = sectionHeader();
    for (const QString& name : interfaces)
        m_blocks += interfaceDescription(name);
}

void Recording::add(const Conversation& conversation, const SimulatedPacket& packet, std::string_view attack,
                    int interface)
{
    constexpr std::size_t framesPerWrite = 8192;
    const std::uint32_t wireLength = writeFrame(m_frame, conversation, packet);
    const Time time = scenarioStart + packet.time;
    if (m_pcap)
        m_pcap->write({.bytes = capture::Bytes(m_frame), .time = time, .wireLength = wireLength});
    else
        m_blocks += enhancedPacket(interface, time, m_frame, wireLength);

    m_labels += std::to_string(++m_count);
    m_labels.append(attack.empty() ? ",0,Benign" : ",1,").append(attack).push_back('\n');
    if (m_count % framesPerWrite == 0)
        flush();
}

void Recording::commit()
{
    flush();
    if (m_labelFile)
        m_labelFile->commit();
    m_capture.commit();
}

void Recording::flush()
{
    m_capture.write(m_blocks);
    if (m_labelFile)
        m_labelFile->write(m_labels);
    m_blocks.clear();
    m_labels.clear();
}

} // namespace flowsieve::simulate
