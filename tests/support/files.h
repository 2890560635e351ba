// Files for tests: scratch files, and the real traffic in the folder that FLOWSIEVE_DATA names.
#pragma once

#include <QTemporaryDir>

namespace flowsieve::test {

class Scratch
{
public:
    QString path(const QString& name) const { return m_folder.filePath(name); }

    /// Returns the file's path. Makes the folders in `name`.
    QString write(const QString& name, const QByteArray& content) const;

private:
    QTemporaryDir m_folder;
};

QByteArray contentOf(const QString& path);

QString realData(const QString& relativePath);

} // namespace flowsieve::test

#define REQUIRE_REAL_DATA()                                                                                  \
    if (qEnvironmentVariableIsEmpty("FLOWSIEVE_DATA"))                                                       \
    QSKIP("FLOWSIEVE_DATA is not set")
