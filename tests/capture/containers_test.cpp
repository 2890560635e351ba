#include "core/base/random.h"
#include "tests/capture/captures.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace flowsieve;
using namespace flowsieve::test;

class ContainersTest : public QObject
{
    Q_OBJECT

private slots:
    void aFileCutOffInAPacketGivesAllBeforeTheCut()
    {
        const Import import = readCapture(pcapOf(connectionAt(0)).chopped(10));
        QCOMPARE(import.summary.capture->packets(), 6);
        VERIFY_CONTAINS(import.summary.notes().join(u' '), "is cut off after packet 6");
    }

    void aRecordOfImpossibleLengthEndsTheFileWithANote()
    {
        const Import import = readCapture(pcapOf(connectionAt(0)) + QByteArray(100, '\x7f'));
        QCOMPARE(import.summary.capture->packets(), 7);
        VERIFY_CONTAINS(import.summary.notes().join(u' '), "is damaged after packet 7");
    }

    void aPacketLongerThanItsWireLengthIsReadWithANote()
    {
        QByteArray file = pcapOf({{}});
        file[24 + 15] = 20;
        const Import import = readCapture(file);
        QCOMPARE(cellsIn(import, "IN_BYTES"), "40");
        VERIFY_CONTAINS(import.summary.notes().join(u' '), "more bytes than their length on the wire");
    }

    void joinedFilesAreOneCapture()
    {
        QCOMPARE(
            cellsIn(readCapture(pcapOf(connectionAt(0)) + pcapOf(connectionAt(1, 40'001))), "L4_SRC_PORT"),
            "40000|40001");
    }

    void aRotatedSeriesIsReadInTheOrderOfItsTimesAndKeepsFlowsWhole()
    {
        const Scratch scratch;
        const std::vector<Sent> packets = connectionAt(0);
        scratch.write("series/cap2", pcapOf({packets.begin(), packets.begin() + 3}));
        scratch.write("series/cap10", pcapOf({packets.begin() + 3, packets.end()}));
        const Import import = readFiles({{scratch.path("series")}});
        QCOMPARE(cellsIn(import, "IN_PKTS"), "4");
        QCOMPARE(cellsIn(import, "END_REASON"), "closed");
        QVERIFY(import.table.files[0].ends_with("cap2"));
    }

    void aCaptureWithoutPacketsOpensButCannotBeTrainedOn()
    {
        const Scratch scratch;
        Task task;
        QCOMPARE(readChunks({{scratch.write("empty.pcap", pcapOf({}))}}, task, [](Table&&) {}).rows, 0);
        VERIFY_CONTAINS(errorOf([] { readCapture(pcapOf({})); }), "holds no packets");
    }

    void capturesAndLogsDoNotMix()
    {
        const Scratch scratch;
        const QString capture = scratch.write("a.pcap", pcapOf(connectionAt(0)));
        const QString log = scratch.write("b.csv", "IN_BYTES,IN_PKTS,PROTOCOL\n1,2,6\n");
        VERIFY_CONTAINS(errorOf([&] { readFiles({{capture, log}}); }), "not a capture");
        VERIFY_CONTAINS(errorOf([&] { readFiles({{log, capture}}); }), "a capture among logs");
    }

    void damagedPacketsAreCountedByReason()
    {
        QByteArray wrongVersion = pcapOf({{}});
        wrongVersion[24 + 16 + 14] = 0x55;
        QByteArray unknownLink = pcapOf({{}});
        unknownLink[23] = char(147);
        const Import import = readCapture(pcapOf({{}}) + pcapOf({{}, {}}, 30) + wrongVersion + unknownLink);
        QCOMPARE(import.summary.capture->packetsByContent, (std::array<qint64, 5>{1, 0, 1, 2, 1}));
    }

    void everyPacketIsAccountedForWhateverItsBytes()
    {
        Random random(1);
        QByteArray file;
        for (int round = 0; round < 3000; ++round) {
            QByteArray one = pcapOf({connectionAt(0)[random() % 7].at(round)});
            for (int change = 0; change < 4; ++change)
                one[40 + qsizetype(random() % 54)] = char(random());
            file += one;
        }
        const Import flows = readCapture(file);
        double inFlows = 0;
        for (const QStringView name : {u"IN_PKTS", u"OUT_PKTS"})
            inFlows = std::reduce(flows.table.find(name)->numbers.begin(),
                                  flows.table.find(name)->numbers.end(), inFlows);
        QCOMPARE(flows.summary.capture->packets(), 3000);
        QCOMPARE(inFlows, flows.summary.capture->packetsByContent[0]);
        QCOMPARE(readCapture(file, {.capture = {CaptureRows::Packets}}).summary.rows, 3000);
    }
};

FLOWSIEVE_TEST(ContainersTest);
#include "containers_test.moc"
