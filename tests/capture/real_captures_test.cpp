#include "core/capture/frame_reader.h"
#include "core/ingest/byte_stream.h"
#include "tests/capture/captures.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <pcap/pcap.h>

#include <future>

using namespace flowsieve;
using namespace flowsieve::test;

namespace {

struct ManifestEntry
{
    QString path;
    qint64 packets;
    qint64 ipPackets;
};

std::vector<ManifestEntry> manifest()
{
    std::vector<ManifestEntry> entries;
    for (const QByteArray& line : contentOf(realData("captures/MANIFEST.tsv")).split('\n')) {
        const QByteArrayList cells = line.split('\t');
        bool isCapture = false;
        if (const qint64 packets = cells.value(6).toLongLong(&isCapture); isCapture)
            entries.push_back({realData("captures/" + cells[0]), packets, cells[7].toLongLong()});
    }
    return entries;
}

/// Packets and bytes by sender, its port, receiver and its port.
using Totals = QMap<QString, std::pair<qint64, qint64>>;

Totals totalsByTshark(const QString& path)
{
    Totals totals;
    for (const QString& line :
         tshark({"-r", path, "-Y", "(tcp || udp) && !icmp && !icmpv6", "-Tfields", "-Eoccurrence=l",
                 "-eip.src", "-eipv6.src", "-etcp.srcport", "-eudp.srcport", "-eip.dst", "-eipv6.dst",
                 "-etcp.dstport", "-eudp.dstport", "-eip.len", "-eipv6.plen"})) {
        const QStringList cells = line.split(u'\t');
        QStringList key;
        for (qsizetype index = 0; index < 8; index += 2)
            key.append(cells[index].isEmpty() ? cells[index + 1] : cells[index]);
        auto& [packets, bytes] = totals[key.join(u' ')];
        packets += 1;
        bytes += cells[8].isEmpty() ? cells[9].toInt() + 40 : cells[8].toInt();
    }
    return totals;
}

Totals totalsOfFlows(const Table& flows)
{
    Totals totals;
    for (std::size_t row = 0; row < flows.rowCount(); ++row) {
        const auto cell = [&](const QString& name) { return flows.find(name)->cell(row); };
        const auto add = [&](const QString& key, const QString& direction) {
            if (cell(direction + "_PKTS") != u"0"
                && (cell("PROTOCOL") == u"6" || cell("PROTOCOL") == u"17")) {
                totals[key].first += cell(direction + "_PKTS").toLongLong();
                totals[key].second += cell(direction + "_BYTES").toLongLong();
            }
        };
        const QString source = cell("IPV4_SRC_ADDR") + ' ' + cell("L4_SRC_PORT");
        const QString target = cell("IPV4_DST_ADDR") + ' ' + cell("L4_DST_PORT");
        add(source + ' ' + target, "IN");
        add(target + ' ' + source, "OUT");
    }
    return totals;
}

} // namespace

class RealCapturesTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { REQUIRE_REAL_DATA(); }

    void everyPacketOfEveryCaptureIsAccountedFor()
    {
        QVERIFY(manifest().size() > 70);
        for (const ManifestEntry& entry : manifest()) {
            Task task;
            double inFlows = 0;
            const ImportSummary flows = readChunks({{entry.path}}, task, [&](Table&& chunk) {
                for (std::size_t row = 0; row < chunk.rowCount(); ++row)
                    inFlows += chunk.find(u"IN_PKTS")->numbers[row] + chunk.find(u"OUT_PKTS")->numbers[row];
            });
            const ImportSummary records =
                readChunks({.paths = {entry.path}, .capture = {CaptureRows::Packets}}, task, [](Table&&) {});
            const auto text = [path = entry.path](qint64 all, qint64 rows, qint64 ip) {
                return QString("%1 %2 %3 ").arg(all).arg(rows).arg(ip) + path;
            };
            QCOMPARE(text(flows.capture->packets(), records.rows, qint64(inFlows)),
                     text(entry.packets, entry.packets, entry.ipPackets));
            QCOMPARE(flows.capture->remarks, QStringList());
        }
    }

    void framesAreThoseThatLibpcapReads()
    {
        int compared = 0;
        for (const ManifestEntry& entry : manifest()) {
            std::array<char, PCAP_ERRBUF_SIZE> refusal{};
            const std::unique_ptr<pcap_t, void (*)(pcap_t*)> theirs(
                pcap_open_offline_with_tstamp_precision(qPrintable(entry.path), PCAP_TSTAMP_PRECISION_NANO,
                                                        refusal.data()),
                pcap_close);
            if (!theirs)
                continue;
            Task task;
            FileStream file(entry.path, task);
            capture::Glossary glossary;
            capture::FrameReader ours(entry.path, std::bind_front(&ByteStream::waitAndRead, &file), glossary);
            pcap_pkthdr* header = nullptr;
            const unsigned char* bytes = nullptr;
            for (auto frames = ours.next(); !frames.empty(); frames = ours.next()) {
                for (auto frame = frames.begin();
                     frame != frames.end() && pcap_next_ex(theirs.get(), &header, &bytes) == 1; ++frame) {
                    QCOMPARE(frame->bytes.text(),
                             std::string_view(reinterpret_cast<const char*>(bytes), header->caplen));
                    QCOMPARE(frame->time.count(), header->ts.tv_sec * 1'000'000'000 + header->ts.tv_usec);
                    ++compared;
                }
            }
        }
        QVERIFY(compared > 5000);
    }

    void packetsAndBytesOfEachConversationAgreeWithTshark()
    {
        REQUIRE_TSHARK();
        std::map<QString, std::future<Totals>> expected;
        for (const char* name :
             {"formats/web_browsing.pcap", "formats/pcapng_mixed_links.pcapng", "formats/mixed.pcap",
              "formats/mpls_vlan_mixed.pcap", "formats/gre.pcap", "formats/vxlan.pcap",
              "formats/snaplen96.pcap", "traffic/modbus_fake_command.pcap.gz"}) {
            const QString path = realData(QString("captures/") + name);
            expected[path] = std::async(std::launch::async, totalsByTshark, path);
        }
        for (auto& [path, totals] : expected) {
            const Totals ours = totalsOfFlows(readFiles({{path}}).table);
            QVERIFY2(!ours.isEmpty() && ours == totals.get(), qPrintable(path));
        }
    }

    void communityIdsAreThoseOfTheSpecification()
    {
        const QString folder = realData("captures/formats/community_id/");
        QSet<QString> published;
        for (const QJsonValue vector :
             QJsonDocument::fromJson(contentOf(folder + "/baseline_deflt.json")).array())
            published.insert(vector["communityid"].toString());
        const QStringList ours =
            cellsIn(readFiles({{folder + "/combined.pcap.gz"}}), "COMMUNITY_ID").split(u'|');
        QCOMPARE(QSet<QString>(ours.begin(), ours.end()), published);
    }

    void thePublishedLabelFilesGiveThePublishedCounts()
    {
        const auto counts = [](const QString& name) {
            const ImportSummary summary = readFiles({.paths = {realData("captures/traffic/" + name)},
                                                     .capture = {CaptureRows::Packets}})
                                              .summary;
            return std::pair(summary.count(Label::Attack), summary.count(Label::Unknown));
        };
        using Counts = std::pair<qint64, qint64>;
        QCOMPARE(counts("modbus_characterization.pcap.gz"), Counts(6719, 0));
        QCOMPARE(counts("s7_watertank_flood.pcap.gz"), Counts(17'608, 18'155));
        QCOMPARE(counts("someip_error_on_error.pcap"), Counts(102, 0));
    }
};

FLOWSIEVE_TEST(RealCapturesTest);
#include "real_captures_test.moc"
