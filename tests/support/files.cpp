#include "tests/support/files.h"

#include "core/base/output_file.h"

#include <QDir>

namespace flowsieve::test {

QString Scratch::write(const QString& name, const QByteArray& content) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    OutputFile file(path(name));
    file.write({content.begin(), content.end()});
    file.commit();
    return path(name);
}

QByteArray contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString realData(const QString& relativePath)
{
    return QDir(qEnvironmentVariable("FLOWSIEVE_DATA")).filePath(relativePath);
}

} // namespace flowsieve::test
