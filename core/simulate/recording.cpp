#include "core/simulate/recording.h"

#include "core/simulate/octets.h"
#include "core/simulate/wire.h"

#include <QFileInfo>

#include <pcap/pcap.h>

namespace flowsieve::simulate {

namespace {

constexpr quint32 longestFrame = 1518;

// libpcap does not write pcapng. These blocks follow draft-ietf-opsawg-pcapng, in big-endian order.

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
    return block(1, octets(u16(DLT_EN10MB), u16(0), longestFrame)
                        + onlyOption(interfaceName, name.toStdString()));
}

std::string enhancedPacket(int interface, Time time, const std::string& frame, quint32 wireLength)
{
    return block(6, octets(u32(interface), quint64(time.count()), u32(frame.size()), wireLength)
                        + paddedToWords(frame));
}

} // namespace

/// libpcap writes to a C stream. This one is in memory, so that the file is still written whole or not at
/// all.
class Recording::Pcap
{
    Q_DISABLE_COPY_MOVE(Pcap)

public:
    Pcap()
    {
        const std::unique_ptr<pcap_t, void (*)(pcap_t*)> link(pcap_open_dead(DLT_EN10MB, longestFrame),
                                                              pcap_close);
        FILE* stream = link ? open_memstream(&m_bytes, &m_size) : nullptr;
        m_dumper = stream ? pcap_dump_fopen(link.get(), stream) : nullptr;
        if (!m_dumper)
            throw std::bad_alloc();
    }

    ~Pcap()
    {
        pcap_dump_close(m_dumper);
        std::free(m_bytes);
    }

    void add(Time time, const std::string& frame, quint32 wireLength)
    {
        const pcap_pkthdr header{
            {time.count() / 1'000'000, time.count() % 1'000'000}, u32(frame.size()), wireLength};
        pcap_dump(reinterpret_cast<u_char*>(m_dumper), &header,
                  reinterpret_cast<const u_char*>(frame.data()));
    }

    void moveTo(OutputFile& file)
    {
        if (pcap_dump_flush(m_dumper) != 0)
            throw std::bad_alloc();
        file.write({m_bytes, m_size});
        std::fseek(pcap_dump_file(m_dumper), 0, SEEK_SET);
    }

private:
    char* m_bytes = nullptr;
    std::size_t m_size = 0;
    pcap_dumper_t* m_dumper = nullptr;
};

QString labelFileOf(const QString& capture)
{
    const QFileInfo file(capture);
    if (capture == u"-" || (file.exists() && !file.isFile()))
        return {};
    return capture.chopped(file.fileName().size()) + file.completeBaseName() + ".labels.csv";
}

Recording::Recording(const QString& path, const QStringList& interfaces)
    : m_capture(path)
{
    if (const QString labels = labelFileOf(path); !labels.isEmpty())
        m_labelFile.emplace(labels);
    if (interfaces.isEmpty())
        m_pcap = std::make_unique<Pcap>();
    else
        m_blocks = sectionHeader();
    for (const QString& name : interfaces)
        m_blocks += interfaceDescription(name);
}

Recording::~Recording() = default;

void Recording::add(const Conversation& conversation, const SimulatedPacket& packet, std::string_view attack,
                    int interface)
{
    constexpr std::size_t framesPerWrite = 8192;
    const std::uint32_t wireLength = writeFrame(m_frame, conversation, packet);
    const Time time = scenarioStart + packet.time;
    if (m_pcap)
        m_pcap->add(time, m_frame, wireLength);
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
    m_pcap ? m_pcap->moveTo(m_capture) : m_capture.write(m_blocks);
    if (m_labelFile)
        m_labelFile->write(m_labels);
    m_blocks.clear();
    m_labels.clear();
}

} // namespace flowsieve::simulate
