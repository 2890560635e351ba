// A fuzzer's input as a file, for readers that take a path.
#pragma once

#include <QTemporaryFile>

namespace flowsieve {

class InputFile
{
public:
    InputFile(const char* data, std::size_t size)
    {
        if (!m_file.open() || m_file.write(data, qint64(size)) < 0 || !m_file.flush())
            qFatal("%s", qPrintable(m_file.errorString()));
    }

    QString path() const { return m_file.fileName(); }

private:
    QTemporaryFile m_file;
};

} // namespace flowsieve
