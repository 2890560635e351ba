// The messages of common protocols, or as much of their start as a dissector needs to name them.
#pragma once

#include "core/simulate/conversation.h"

namespace flowsieve::simulate {

/// Bytes that look random, and are the same for the same seed.
std::string noise(std::size_t count, std::uint64_t seed);

/// TLS 1.3 (RFC 8446). The client's hello is whole; of the server's `bytes`, the encrypted part is left out.
std::string tlsClientHello(int bytes, std::uint32_t server, std::uint64_t seed);
std::string tlsServerHello(int bytes, std::uint64_t seed);

// How an encrypted message of so many bytes starts.
std::string tlsRecordHeader(int bytes);
std::string smbTransformHeader(int bytes);

/// A whole line of at least 21 bytes.
std::string sshBanner(int bytes);

std::string ntpMessage(Side sender, Time now);

/// The header alone, except in the first frames of a stream: nDPI passes over packets that are cut short.
std::string rtpOpening(Side sender, int frame, int bytes);

enum class DnsType : std::uint16_t { A = 1, Cname = 5, Ptr = 12, Txt = 16, Aaaa = 28, Https = 65 };

/// RFC 1035.
struct DnsLookup
{
    std::uint16_t id = 0;
    DnsType type = DnsType::A;
    std::string name;
    std::uint32_t ttl = 0;

    std::string query() const;

    /// With about so many bytes of records.
    std::string answer(int recordBytes) const;
};

/// A name of this length in the domain "example" (RFC 2606), which looks like encoded data.
std::string encodedName(int length, std::uint64_t seed);

} // namespace flowsieve::simulate
