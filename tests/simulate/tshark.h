// Wireshark's opinion of a capture.
#pragma once

#include <QProcess>
#include <QStandardPaths>

namespace flowsieve::test {

/// The protocols in the capture, and all that is remarkable about its packets, wrong checksums included.
inline QString tsharkStatistics(const QString& capture)
{
    QProcess tshark;
    tshark.start("tshark",
                 QStringList{"-r", capture}
                     + QProcess::splitCommand(u"-n -q -z io,phs -z expert,note "
                                              "-o ip.check_checksum:TRUE -o tcp.check_checksum:TRUE "
                                              "-o udp.check_checksum:TRUE "
                                              "-d udp.port==30490,someip -d udp.port==30501,someip"));
    tshark.waitForFinished(-1);
    return QString::fromUtf8(tshark.readAllStandardOutput());
}

} // namespace flowsieve::test

#define REQUIRE_TSHARK()                                                                                     \
    if (QStandardPaths::findExecutable("tshark").isEmpty())                                                  \
    QSKIP("tshark is not installed")
