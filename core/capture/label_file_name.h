// The name of the label file that lies beside a capture.
#pragma once

#include <QRegularExpression>

namespace flowsieve::capture {

/// "day.labels.csv" for "day.pcap" and "day.pcapng.gz".
inline QString labelFileNameFor(QString capture)
{
    static const QRegularExpression suffix(R"(\.(pcap|pcapng|cap)(\.(gz|xz|zst|bz2))?$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return capture.remove(suffix) + ".labels.csv";
}

} // namespace flowsieve::capture
