// A file that is written whole or not at all, and never over an input.
#pragma once

#include <QFileDevice>
#include <QStringList>

#include <memory>
#include <string_view>

namespace flowsieve {

class OutputFile
{
public:
    /// "-" is standard output. Throws if `path` cannot be written, or is one of `inputs` or a file in one.
    explicit OutputFile(const QString& path, const QStringList& inputs = {});

    void write(std::string_view bytes);

    /// Puts the file in place. Without this call, whatever was at the path stays as it was.
    void commit();

private:
    [[noreturn]] void fail() const;

    QString m_name;
    std::unique_ptr<QFileDevice> m_file;
};

} // namespace flowsieve
