#include "core/simulate/payloads.h"

#include "core/base/random.h"
#include "core/simulate/octets.h"

#include <algorithm>

namespace flowsieve::simulate {

namespace {

constexpr quint16 tls12 = 0x0303; // TLS 1.3 calls itself so, but for one extension.
constexpr quint16 tls13 = 0x0304;
constexpr quint16 aes128Gcm = 0x1301;
constexpr quint16 x25519 = 29;

enum class Extension : quint16 { ServerName = 0, Groups = 10, Padding = 21, Versions = 43, KeyShare = 51 };

std::string withLength(const std::string& bytes)
{
    return octets(u16(bytes.size())) + bytes;
}

std::string extension(Extension type, const std::string& body)
{
    return octets(u16(type), u16(body.size())) + body;
}

std::string keyShare(std::uint64_t seed)
{
    return octets(x25519, u16(32)) + noise(32, ~seed);
}

std::string helloRecord(Side sender, const std::string& body)
{
    constexpr quint8 handshake = 22;
    const quint8 type = sender == Side::Client ? 1 : 2;
    return octets(handshake, tls12, u16(body.size() + 4), type, u8(0), u16(body.size())) + body;
}

std::string dnsLabels(std::string_view name)
{
    std::string labels;
    for (std::size_t start = 0; start < name.size();) {
        const std::string_view label = name.substr(start, name.find('.', start) - start);
        (labels += char(label.size())) += label;
        start += label.size() + 1;
    }
    return labels + '\0';
}

std::string dnsMessage(const DnsLookup& lookup, quint16 flags, int answers)
{
    constexpr quint16 internet = 1;
    return octets(lookup.id, flags, u16(1), u16(answers), u32(0)) + dnsLabels(lookup.name)
           + octets(u16(lookup.type), internet);
}

/// Addresses are of a fixed size. The other types take up about `bytes`.
std::string dnsRecordData(DnsType type, int bytes, std::uint64_t seed)
{
    const int nameLength = std::clamp(bytes, 10, 250);
    switch (type) {
    case DnsType::A:
        return octets(addressOf(203, 0, 113, 1 + int(seed % 254)));
    case DnsType::Aaaa:
        return octets(u32(0x2001'0db8), u32(0), u32(0), u32(seed % 0xffff));
    case DnsType::Txt:
        return char(nameLength) + encodedName(nameLength, seed);
    case DnsType::Https:
        return octets(u16(1)) + dnsLabels(encodedName(nameLength, seed));
    case DnsType::Cname:
    case DnsType::Ptr:
        break;
    }
    return dnsLabels(encodedName(nameLength, seed));
}

} // namespace

std::string noise(std::size_t count, std::uint64_t seed)
{
    std::string bytes;
    bytes.reserve(count + sizeof(seed));
    while (bytes.size() < count)
        appendFields(bytes, quint64(mix(seed, bytes.size())));
    bytes.resize(count);
    return bytes;
}

std::string tlsClientHello(int bytes, std::uint32_t server, std::uint64_t seed)
{
    const std::string name = "site" + std::to_string(server % 256) + ".example";
    const std::string start =
        octets(tls12) + noise(32, seed) + octets(u8(0), u16(2), aes128Gcm, u8(1), u8(0));
    std::string extensions = extension(Extension::ServerName, withLength('\0' + withLength(name)))
                             + extension(Extension::Groups, octets(u16(2), x25519))
                             + extension(Extension::Versions, octets(u8(2), tls13))
                             + extension(Extension::KeyShare, withLength(keyShare(seed)));
    constexpr int headers = 5 + 4 + 2 + 4; // Of the record, the handshake, the extensions and the padding.
    extensions +=
        extension(Extension::Padding, std::string(bytes - headers - start.size() - extensions.size(), '\0'));
    return helloRecord(Side::Client, start + withLength(extensions));
}

std::string tlsServerHello(int bytes, std::uint64_t seed)
{
    const std::string hello =
        helloRecord(Side::Server, octets(tls12) + noise(32, seed) + octets(u8(0), aes128Gcm, u8(0))
                                      + withLength(extension(Extension::Versions, octets(tls13))
                                                   + extension(Extension::KeyShare, keyShare(seed))));
    return hello + tlsRecordHeader(bytes - int(hello.size()));
}

std::string tlsRecordHeader(int bytes)
{
    constexpr quint8 applicationData = 23;
    constexpr int longestRecord = 16'384;
    return octets(applicationData, tls12, u16(std::min(bytes - 5, longestRecord)));
}

std::string smbTransformHeader(int bytes)
{
    constexpr int headers = 4 + 52; // NetBIOS, and MS-SMB2 section 2.2.41.
    return octets(u32(bytes - 4), u8(0xfd)) + "SMB" + noise(32, bytes)
           + octets(qbswap(u32(bytes - headers)), u16(0), qbswap(u16(1)), qbswap(quint64(1)));
}

std::string sshBanner(int bytes)
{
    return std::string("SSH-2.0-OpenSSH_9.2p1-simulated-for-FlowSieve").substr(0, bytes - 2) + "\r\n";
}

std::string ntpMessage(Side sender, Time now)
{
    constexpr std::chrono::seconds from1900To1970(2'208'988'800);
    const Time time = from1900To1970 + scenarioStart + now;
    const std::string stamp =
        octets(u32(time.count() / 1'000'000), u32((time.count() % 1'000'000 << 32) / 1'000'000));
    // Version 4 and the mode, the stratum, a poll every 2^8 s, and a precision of 2^-20 s.
    if (sender == Side::Client)
        return octets(u8(0x23), u8(0), u8(8), u8(-20)) + std::string(36, '\0') + stamp;
    return octets(u8(0x24), u8(2), u8(8), u8(-20), u32(0), u32(0), addressOf(203, 0, 113, 123)) + stamp
           + stamp + stamp + stamp;
}

std::string rtpOpening(Side sender, int frame, int bytes)
{
    constexpr quint8 version2 = 0x80;
    constexpr quint8 firstDynamicType = 96;
    constexpr int ticksPerFrame = 3'000;
    constexpr int wholeFrames = 4;
    std::string opening =
        octets(version2, firstDynamicType, u16(frame), u32(frame * ticksPerFrame), u32(mix(0, u8(sender))));
    if (frame < wholeFrames)
        opening.resize(bytes);
    return opening;
}

std::string DnsLookup::query() const
{
    constexpr quint16 recursionDesired = 0x0100;
    return dnsMessage(*this, recursionDesired, 0);
}

std::string DnsLookup::answer(int recordBytes) const
{
    constexpr quint16 recursiveAnswer = 0x8180;
    constexpr quint16 nameOfQuestion = 0xc00c;
    constexpr int recordHeader = 12;
    std::string records;
    int count = 0;
    do {
        const std::string data = dnsRecordData(type, recordBytes - recordHeader, mix(id, count++));
        records += octets(nameOfQuestion, u16(type), u16(1), ttl) + withLength(data);
    } while (std::ssize(records) < recordBytes && (type == DnsType::A || type == DnsType::Aaaa));
    return dnsMessage(*this, recursiveAnswer, count) + records;
}

std::string encodedName(int length, std::uint64_t seed)
{
    constexpr std::string_view base32 = "abcdefghijklmnopqrstuvwxyz234567";
    constexpr std::string_view domain = ".example";
    constexpr std::size_t label = 60;
    std::string name = noise(length - domain.size(), seed);
    for (std::size_t at = 0; at < name.size(); ++at)
        name[at] =
            at % label == label - 1 && at + 1 < name.size() ? '.' : base32[u8(name[at]) % base32.size()];
    return name.append(domain);
}

} // namespace flowsieve::simulate
