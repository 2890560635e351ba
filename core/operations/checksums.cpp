#include "core/operations/checksums.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace flowsieve {

namespace {

/// The path itself, or the archive that it leads into.
QFileInfo fileOnDisk(QString path)
{
    while (path.contains(u'/') && !QFileInfo::exists(path))
        path = path.section(u'/', 0, -2);
    return QFileInfo(path);
}

} // namespace

std::map<QString, QString> checksumsOf(const QStringList& files, const QDateTime& readAt, const Task& task)
{
    constexpr qint64 blockBytes = 1 << 20;
    std::map<QString, QString> checksums;
    for (const QString& name : files) {
        const QFileInfo onDisk = fileOnDisk(name);
        QFile file(onDisk.absoluteFilePath());
        if (!onDisk.isFile() || checksums.contains(file.fileName()) || !file.open(QIODevice::ReadOnly))
            continue;
        QCryptographicHash hash(QCryptographicHash::Sha256);
        for (QByteArray block; !(block = file.read(blockBytes)).isEmpty(); task.check())
            hash.addData(block);
        if (file.error() == QFile::NoError && file.fileTime(QFile::FileMetadataChangeTime) <= readAt)
            checksums[file.fileName()] = QString::fromLatin1(hash.result().toHex());
    }
    return checksums;
}

} // namespace flowsieve
