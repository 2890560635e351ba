#include "core/ingest/unpack.h"

#include "core/base/tr.h"
#include "core/ingest/input_limits.h"

#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

namespace flowsieve {

namespace {

using namespace std::string_view_literals;

constexpr std::size_t packedBufferBytes = 1 << 17;

Error damaged(const QString& file, const char* detail)
{
    return {{file},
            Tr::tr("The compressed data is cut off or corrupt (%1). Copy or download the file again.")
                .arg(detail && *detail ? QString::fromUtf8(detail) : Tr::tr("it ends early"))};
}

/// Counts what one file unpacks to, over all its layers and members.
class Expansion
{
public:
    explicit Expansion(const FileStream& file)
        : m_file(file)
    {}

    std::size_t add(std::size_t bytes)
    {
        m_bytes += bytes;
        if (m_bytes > std::max(limits::freeExpansionBytes, limits::expansion * m_file.bytesRead())) {
            throw Error({m_file.name()},
                        Tr::tr("The file unpacks to more than %1 times its size, which no real log does. "
                               "If you trust it, unpack it first.")
                            .arg(limits::expansion));
        }
        return bytes;
    }

private:
    const FileStream& m_file;
    std::size_t m_bytes = 0;
};

/// Through zlib, because libarchive 3.6 ignores gzip's checksum.
class GzipStream : public ByteStream
{
public:
    GzipStream(ByteStream& packed, Expansion& expansion)
        : ByteStream(packed.name())
        , m_packed(packed)
        , m_expansion(expansion)
    {
        constexpr int gzipWrapper = 16;
        if (inflateInit2(&m_zlib, MAX_WBITS + gzipWrapper) != Z_OK)
            throw std::bad_alloc();
    }

    ~GzipStream() override { inflateEnd(&m_zlib); }

private:
    std::optional<std::size_t> produce(std::span<char> buffer) override
    {
        if (m_zlib.avail_in == 0 && !m_holdsOutput) {
            const std::optional<std::size_t> count = m_packed.read(m_buffer);
            if (!count && !m_betweenMembers)
                throw damaged(name(), nullptr);
            if (count.value_or(0) == 0)
                return count;
            m_zlib.next_in = reinterpret_cast<Bytef*>(m_buffer.data());
            m_zlib.avail_in = static_cast<uInt>(*count);
        }
        if (m_betweenMembers && !startMember())
            return 0;

        m_zlib.next_out = reinterpret_cast<Bytef*>(buffer.data());
        m_zlib.avail_out = static_cast<uInt>(buffer.size());
        const int status = inflate(&m_zlib, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR)
            throw damaged(name(), m_zlib.msg);
        m_betweenMembers = status == Z_STREAM_END;
        m_holdsOutput = !m_betweenMembers && m_zlib.avail_out == 0;
        return m_expansion.add(buffer.size() - m_zlib.avail_out);
    }

    /// Joined gzip files are one file, and zeros may pad the last.
    bool startMember()
    {
        for (; m_zlib.avail_in > 0 && *m_zlib.next_in == 0; --m_zlib.avail_in)
            ++m_zlib.next_in;
        return m_zlib.avail_in > 0 && inflateReset(&m_zlib) == Z_OK;
    }

    ByteStream& m_packed;
    Expansion& m_expansion;
    std::vector<char> m_buffer = std::vector<char>(packedBufferBytes);
    z_stream m_zlib{};
    bool m_betweenMembers = false;
    bool m_holdsOutput = false;
};

/// A signature, and the one part of libarchive that it calls for. With all parts on, it misjudges some logs.
struct Packing
{
    std::string_view signature;
    std::size_t offset;
    int (*enable)(archive*);
    bool hasMembers;

    bool matches(std::string_view start) const
    {
        return start.size() > offset && start.substr(offset).starts_with(signature);
    }
};

constexpr std::array packings{
    Packing{"\xFD\x37zXZ\0"sv, 0, archive_read_support_filter_xz, false},
    Packing{"\x28\xB5\x2F\xFD"sv, 0, archive_read_support_filter_zstd, false},
    Packing{"\x50\x2A\x4D\x18"sv, 0, archive_read_support_filter_zstd, false}, // as pzstd starts
    Packing{"BZh"sv, 0, archive_read_support_filter_bzip2, false},
    Packing{"PK\3\4"sv, 0, archive_read_support_format_zip_streamable, true},
    Packing{"ustar\0"sv, 257, archive_read_support_format_tar, true},
    Packing{"ustar  \0"sv, 257, archive_read_support_format_tar, true},
};

class Archive
{
    Q_DISABLE_COPY_MOVE(Archive)

public:
    Archive(ByteStream& packed, const Packing& packing)
        : m_packed(packed)
    {
        packing.enable(m_archive.get());
        if (!packing.hasMembers) {
            archive_read_support_format_raw(m_archive.get());
            archive_read_support_format_empty(m_archive.get());
        }
        check(archive_read_open(m_archive.get(), this, nullptr, supply, nullptr));
    }

    /// Moves to the next file and gives its path.
    std::optional<QString> nextMember()
    {
        for (archive_entry* entry = nullptr;;) {
            const int status = archive_read_next_header(m_archive.get(), &entry);
            if (status != ARCHIVE_WARN) // a name that the locale cannot spell
                check(status);
            if (status == ARCHIVE_EOF)
                return std::nullopt;
            if (archive_entry_is_encrypted(entry))
                throw Error({m_packed.name()}, Tr::tr("The archive has a password. Unpack it first."));
            if (archive_entry_filetype(entry) == AE_IFREG)
                return QString::fromUtf8(archive_entry_pathname(entry));
        }
    }

    std::size_t read(std::span<char> buffer)
    {
        return check(archive_read_data(m_archive.get(), buffer.data(), buffer.size()));
    }

private:
    static la_ssize_t supply(archive*, void* self, const void** bytes)
    {
        auto& that = *static_cast<Archive*>(self);
        try {
            *bytes = that.m_buffer.data();
            return static_cast<la_ssize_t>(that.m_packed.waitAndRead(that.m_buffer));
        } catch (...) { // must not pass through C
            that.m_failure = std::current_exception();
            return ARCHIVE_FATAL;
        }
    }

    std::size_t check(la_ssize_t result) const
    {
        if (m_failure)
            std::rethrow_exception(m_failure);
        if (result < 0)
            throw damaged(m_packed.name(), archive_error_string(m_archive.get()));
        return result;
    }

    ByteStream& m_packed;
    std::vector<char> m_buffer = std::vector<char>(packedBufferBytes);
    std::exception_ptr m_failure;
    std::unique_ptr<archive, int (*)(archive*)> m_archive{archive_read_new(), archive_read_free};
};

class MemberStream : public ByteStream
{
public:
    MemberStream(const QString& name, Archive& archive, Expansion& expansion)
        : ByteStream(name)
        , m_archive(archive)
        , m_expansion(expansion)
    {}

private:
    std::optional<std::size_t> produce(std::span<char> buffer) override
    {
        const std::size_t count = m_ended ? 0 : m_archive.read(buffer);
        m_ended = count == 0;
        return m_ended ? std::nullopt : std::optional(m_expansion.add(count));
    }

    Archive& m_archive;
    Expansion& m_expansion;
    bool m_ended = false;
};

/// Checksums come last, so a stream is read to its end even when its content has ended.
void readToEnd(ByteStream& stream)
{
    std::vector<char> buffer(packedBufferBytes);
    while (stream.read(buffer)) {
    }
}

void unpackLayer(ByteStream& stream, Expansion& expansion, int depth,
                 const std::function<void(ByteStream&)>& visit)
{
    if (depth > limits::nestedArchives) {
        throw Error({stream.name()}, Tr::tr("The file is packed more than %1 layers deep. Unpack it first.")
                                         .arg(limits::nestedArchives));
    }
    const std::string_view start = stream.peek();
    if (start.starts_with("\x1F\x8B")) {
        GzipStream plain(stream, expansion);
        unpackLayer(plain, expansion, depth + 1, visit);
        return;
    }
    const auto packing = std::ranges::find_if(packings, [&](const Packing& p) { return p.matches(start); });
    if (packing == packings.end()) {
        visit(stream);
        return;
    }
    Archive archive(stream, *packing);
    while (const std::optional<QString> member = archive.nextMember()) {
        MemberStream plain(packing->hasMembers ? stream.name() + u'/' + *member : stream.name(), archive,
                           expansion);
        unpackLayer(plain, expansion, depth + 1, visit);
        if (packing->hasMembers)
            readToEnd(plain);
    }
    if (packing->hasMembers)
        readToEnd(stream);
}

} // namespace

void unpack(FileStream& file, const std::function<void(ByteStream&)>& visit)
{
    Expansion expansion(file);
    unpackLayer(file, expansion, 0, visit);
}

} // namespace flowsieve
