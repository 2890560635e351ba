// Bytes from a file or a pipe, with no idea of what they hold.
#pragma once

#include "core/base/error.h"
#include "core/base/task.h"

#include <span>
#include <string>
#include <string_view>

namespace flowsieve {

class ByteStream
{
    Q_DISABLE_COPY_MOVE(ByteStream)

public:
    explicit ByteStream(QString name);
    virtual ~ByteStream() = default;

    /// What to call the stream in messages and in a table's `files`.
    const QString& name() const { return m_name; }

    /// How many bytes were put into `buffer`: 0 while a pipe is quiet, and nothing at the end.
    std::optional<std::size_t> read(std::span<char> buffer);

    /// Like read(), but waits for a quiet pipe, so that 0 is the end.
    std::size_t waitAndRead(std::span<char> buffer);

    /// The first bytes, which stay to be read: enough to tell the kind of file.
    std::string_view peek();

protected:
    virtual std::optional<std::size_t> produce(std::span<char> buffer) = 0;

private:
    QString m_name;
    std::string m_peeked;
};

/// The same in every language, since it goes into workspaces and exports as the name of a file.
inline constexpr QLatin1String standardInputName("standard input");

/// Reports its position to the task, and throws Cancelled even while it waits for a pipe.
class FileStream : public ByteStream
{
public:
    /// "-" is standard input.
    FileStream(const QString& path, Task& task);
    ~FileStream() override;

    std::size_t bytesRead() const { return m_bytesRead; }

private:
    std::optional<std::size_t> produce(std::span<char> buffer) override;
    [[noreturn]] void fail() const;

    Task& m_task;
    int m_descriptor;
    qint64 m_size = 0; ///< 0 for a pipe.
    std::size_t m_bytesRead = 0;
};

} // namespace flowsieve
