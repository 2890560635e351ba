#include "tests/capture/captures.h"

#include "tests/support/files.h"

#include <QDataStream>
#include <QProcess>

#include <cmath>

namespace flowsieve::test {

namespace {

template <typename... Numbers>
QByteArray bigEndian(Numbers... numbers)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    (stream << ... << numbers);
    return bytes;
}

} // namespace

Sent Sent::answer(int answerFlags, const QByteArray& answerPayload) const
{
    return {time + 0.001, to, from, toPort, fromPort, protocol, answerFlags, 0, answerPayload, vlan};
}

Sent Sent::at(double later) const
{
    Sent copy = *this;
    copy.time = later;
    return copy;
}

QByteArray Sent::frame() const
{
    QByteArray transport = payload;
    if (const bool isFirstPiece = (fragment & 0x1fff) == 0; isFirstPiece && protocol == 6)
        transport.prepend(bigEndian(quint16(fromPort), quint16(toPort), sequence, quint32(0), quint8(0x50),
                                    quint8(flags), quint16(8192), quint32(0)));
    else if (isFirstPiece && protocol == 17)
        transport.prepend(
            bigEndian(quint16(fromPort), quint16(toPort), quint16(8 + payload.size()), quint16(0)));
    return bigEndian(quint16(0x0200), quint32(to), quint16(0x0200), quint32(mac ? mac : from))
           + (vlan ? bigEndian(quint16(0x8100), quint16(vlan)) : QByteArray())
           + bigEndian(quint16(0x0800), quint16(0x4500), quint16(20 + transport.size()), quint16(7),
                       quint16(fragment), quint8(64), quint8(protocol), quint16(0),
                       quint32(0x0a000000 + from), quint32(0x0a000000 + to))
           + transport;
}

QByteArray pcapOf(const std::vector<Sent>& packets, int snapLength)
{
    QByteArray file =
        bigEndian(quint32(0xa1b2c3d4), quint16(2), quint16(4), quint64(0), quint32(snapLength), quint32(1));
    for (const Sent& packet : packets) {
        const qint64 micros = std::llround(packet.time * 1e6);
        const QByteArray frame = packet.frame();
        const QByteArray kept = frame.left(snapLength);
        file += bigEndian(quint32(1'700'000'000 + micros / 1'000'000), quint32(micros % 1'000'000),
                          quint32(kept.size()), quint32(frame.size()))
                + kept;
    }
    return file;
}

std::vector<Sent> connectionAt(double time, int fromPort)
{
    const auto client = [&](int step, int flags, quint32 sequence, const QByteArray& payload = {}) {
        return Sent{.time = time + step * 0.01,
                    .fromPort = fromPort,
                    .flags = flags,
                    .sequence = sequence,
                    .payload = payload};
    };
    const auto server = [&](int step, int flags, quint32 sequence, const QByteArray& payload = {}) {
        return Sent{time + step * 0.01, 2, 1, 80, fromPort, 6, flags, sequence, payload};
    };
    return {client(0, 2, 0),
            server(1, 18, 0),
            client(2, 24, 1, "GET / HTTP/1.1\r\nHost: intranet\r\n\r\n"),
            server(3, 24, 1, QByteArray("HTTP/1.1 200 OK\r\n\r\n").leftJustified(600)),
            client(4, 17, 35),
            server(5, 17, 601),
            client(6, 16, 36)};
}

Import readCapture(const QByteArray& content, Source source)
{
    const Scratch scratch;
    source.paths = {scratch.write("traffic.pcap", content)};
    return readFiles(source);
}

Import readFiles(const Source& source)
{
    Task task;
    return readTable(source, task);
}

QString cellsIn(const Import& import, const QString& column)
{
    QStringList cells;
    for (std::size_t row = 0; row < import.table.rowCount(); ++row)
        cells.append(import.table.find(column)->cell(row));
    return cells.join(u'|');
}

QString classesIn(const Import& import)
{
    QStringList classes;
    for (std::size_t row = 0; row < import.table.rowCount(); ++row)
        classes.append(QString::fromUtf8(import.table.classes[row]));
    return classes.join(u'|');
}

QStringList tshark(const QStringList& arguments)
{
    QProcess process;
    process.start("tshark", QStringList("-n") + arguments); // -n: it must not look up any name
    process.waitForFinished(-1);
    return QString::fromUtf8(process.readAllStandardOutput()).split(u'\n', Qt::SkipEmptyParts);
}

} // namespace flowsieve::test
