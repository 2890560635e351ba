#include "core/ingest/byte_stream.h"

#include "core/base/tr.h"

#include <QFileInfo>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <utility>

namespace flowsieve {

ByteStream::ByteStream(QString name)
    : m_name(std::move(name))
{}

std::optional<std::size_t> ByteStream::read(std::span<char> buffer)
{
    if (m_peeked.empty())
        return produce(buffer);
    const std::size_t count = m_peeked.copy(buffer.data(), buffer.size());
    m_peeked.erase(0, count);
    return count;
}

std::size_t ByteStream::waitAndRead(std::span<char> buffer)
{
    std::optional<std::size_t> count = 0;
    while (count == 0U)
        count = read(buffer);
    return count.value_or(0);
}

std::string_view ByteStream::peek()
{
    constexpr std::size_t longestSignature = 8;
    std::array<char, 1024> buffer;
    while (m_peeked.size() < buffer.size()) {
        const std::optional<std::size_t> count = produce(buffer);
        if (!count || (count == 0U && m_peeked.size() >= longestSignature))
            break;
        m_peeked.append(buffer.data(), *count);
    }
    return m_peeked;
}

// QFile would block in open() and read() on a pipe, where nothing could cancel it.
FileStream::FileStream(const QString& path, Task& task)
    : ByteStream(path == u"-" ? standardInputName : path)
    , m_task(task)
    , m_descriptor(path == u"-"
                       ? ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                       : ::open(QFile::encodeName(path).constData(), O_RDONLY | O_NONBLOCK | O_CLOEXEC))
{
    if (m_descriptor < 0)
        fail();
    m_size = path == u"-" ? 0 : QFileInfo(path).size();
}

FileStream::~FileStream()
{
    ::close(m_descriptor);
}

std::optional<std::size_t> FileStream::produce(std::span<char> buffer)
{
    constexpr int patienceMilliseconds = 50;
    m_task.check();
    pollfd request{m_descriptor, POLLIN, 0};
    if (::poll(&request, 1, patienceMilliseconds) <= 0)
        return 0;

    const ssize_t count = ::read(m_descriptor, buffer.data(), buffer.size());
    if (count == 0 && std::cmp_less(m_bytesRead, m_size))
        throw Error({name()}, Tr::tr("The file was cut short while it was being read."));
    if (count == 0)
        return std::nullopt;
    if (count < 0 && (errno == EINTR || errno == EAGAIN))
        return 0;
    if (count < 0)
        fail();
    m_bytesRead += count;
    if (m_size > 0)
        m_task.report(double(m_bytesRead) / double(m_size));
    return count;
}

void FileStream::fail() const
{
    const int cause = errno;
    throw Error({name()}, cause == ENOENT
                              ? Tr::tr("There is no such file.")
                              : Tr::tr("The file cannot be read: %1.").arg(qt_error_string(cause)));
}

} // namespace flowsieve
