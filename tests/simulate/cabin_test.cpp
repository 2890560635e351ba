#include "core/filter/filter.h"
#include "core/ingest/log_reader.h"
#include "core/simulate/cabin.h"
#include "tests/simulate/tshark.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace flowsieve;

class CabinTest : public QObject
{
    Q_OBJECT

    static QStringList cabinAt(const QString& path, const CabinOptions& options = {})
    {
        Task task;
        return simulateCabin(options, path, task);
    }

    static Table packetsOf(const QString& path)
    {
        Task task;
        return readTable({.paths = {path}, .capture = {CaptureRows::Packets}}, task).table;
    }

    static std::vector<char> where(const Table& table, const QString& filter)
    {
        return Filter::parse(filter).matches(table);
    }

    test::Scratch m_scratch;

private slots:
    void everyDeviceSeesAllSixAttacksInAFewPercentOfItsFrames()
    {
        const QStringList devices = cabinAt(m_scratch.path("devices/"));
        QCOMPARE(devices.size(), 7);
        QVERIFY(devices.last().endsWith("devices/device-7.pcap"));
        for (const QString& device : devices) {
            const Table packets = packetsOf(device);
            QCOMPARE(packets.classes.levels().size(), 7U);
            VERIFY_NEAR(double(std::ranges::count(packets.labels, Label::Attack))
                            / double(packets.rowCount()),
                        0.035, 0.02);
            QVERIFY(std::ranges::is_sorted(packets.find(Role::Time)->numbers));
        }
    }

    void theLabelsAreThoseOfThePapersRule()
    {
        const Table packets =
            packetsOf(cabinAt(m_scratch.path("cabin.pcapng"), {.minutes = 3, .seed = 9}).first());
        QCOMPARE(packets.classes.levels().size(), 7U);
        QCOMPARE(where(packets, "label != benign"),
                 where(packets, "src_mac == AB:CD:EF:12:34:56 or vlan == 255 or protocol == icmp"));
    }

    void eachInterfaceHoldsTheFramesOfOneDevice()
    {
        const Table all = packetsOf(cabinAt(m_scratch.path("all.pcapng"), {.minutes = 1}).first());
        const QStringList devices = cabinAt(m_scratch.path("each/"), {.minutes = 1});
        for (int device = 0; device < devices.size(); ++device) {
            QCOMPARE(std::size_t(std::ranges::count(
                         where(all, QString("capture_point == device-%1").arg(device + 1)), 1)),
                     packetsOf(devices[device]).rowCount());
        }
    }

    void withoutAttacksNothingBearsTheirMarks()
    {
        const Table packets =
            packetsOf(cabinAt(m_scratch.path("quiet.pcapng"), {.minutes = 2, .attacks = false}).first());
        QVERIFY(packets.rowCount() > 5000);
        QCOMPARE(
            std::ranges::count(
                where(packets,
                      "label != benign or src_mac == AB:CD:EF:12:34:56 or vlan == 255 or protocol == icmp"),
                1),
            0);
    }

    void wiresharkNamesThePacketsAndFindsNoFault()
    {
        REQUIRE_TSHARK();
        const QString seen =
            test::tsharkStatistics(cabinAt(m_scratch.path("seen.pcapng"), {.minutes = 2}).first());
        for (const char* protocol : {" someip ", " someipsd ", " http ", " arp ", " icmp ", " vlan "})
            VERIFY_CONTAINS(seen, protocol);
        for (const char* fault : {"Errors", "alformed", "checksum", "SOME/IP"})
            QVERIFY2(!seen.contains(fault), fault);
    }

    void aCancelledCaptureLeavesNoFile()
    {
        std::stop_source stop;
        Task task(stop.get_token(), [&stop](const Progress&) { stop.request_stop(); });
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 simulateCabin({.minutes = 100'000}, m_scratch.path("none/"), task));
        QVERIFY(QDir(m_scratch.path("none")).isEmpty());
    }
};

FLOWSIEVE_TEST(CabinTest);
#include "cabin_test.moc"
