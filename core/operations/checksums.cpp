#include "core/operations/checksums.h"

#include "core/operations/capture_places.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace flowsieve {

std::map<QString, QString> checksumsOf(const QStringList& files, const QDateTime& readAt, const Task& task)
{
    constexpr qint64 blockBytes = 1 << 20;
    std::map<QString, QString> checksums;
    for (const QString& name : files) {
        const QFileInfo onDisk(containerOf(name).value_or(QString()));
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
