// Small captures for tests, put together byte by byte, and short ways to read them.
#pragma once

#include "core/ingest/log_reader.h"
#include "tests/simulate/tshark.h"

namespace flowsieve::test {

/// One Ethernet frame between hosts of 10.0.0.0/24, whose MAC addresses end in their numbers.
struct Sent
{
    double time = 0; ///< Seconds after 2023-11-14T22:13:20Z.
    int from = 1;
    int to = 2;
    int fromPort = 40'000;
    int toPort = 80;
    int protocol = 6;
    int flags = 16;
    quint32 sequence = 0;
    QByteArray payload;
    int vlan = 0;
    int mac = 0;      ///< If not 0, it stands for `from` in the MAC address.
    int fragment = 0; ///< IPv4's flags and offset.

    /// The other way, a little later.
    Sent answer(int answerFlags, const QByteArray& answerPayload = {}) const;
    Sent at(double later) const;

    QByteArray frame() const;
};

QByteArray pcapOf(const std::vector<Sent>& packets, int snapLength = 65'535);

/// A whole TCP connection of seven packets.
std::vector<Sent> connectionAt(double time, int fromPort = 40'000);

/// Reads `content` as the file traffic.pcap.
Import readCapture(const QByteArray& content, Source source = {});
Import readFiles(const Source& source);

/// The cells of a column, or the classes, joined by bars.
QString cellsIn(const Import& import, const QString& column);
QString classesIn(const Import& import);

/// What tshark prints, line by line.
QStringList tshark(const QStringList& arguments);

} // namespace flowsieve::test
