#include "core/operations/convert.h"
#include "core/operations/regimes.h"
#include "tests/capture/captures.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace flowsieve;
using namespace flowsieve::test;

namespace {

Import recordsOf(const std::vector<Sent>& packets, const QList<quint16>& someIpPorts = {})
{
    return readCapture(pcapOf(packets),
                       {.capture = {.rows = CaptureRows::Packets, .someIpPorts = someIpPorts}});
}

QByteArray someIp(const char* session, const char* typeAndCode)
{
    return QByteArray::fromHex(QByteArray("1234 0005 00000008 0001") + session + "0101" + typeAndCode);
}

} // namespace

class PacketRecordsTest : public QObject
{
    Q_OBJECT

private slots:
    void theClientsPortIsNoCategoryWhateverItsNumber()
    {
        const Sent syn{.fromPort = 1600, .toPort = 44'818, .flags = 2};
        const Import import = recordsOf({syn, syn.answer(18)});
        QCOMPARE(cellsIn(import, "src_port_class"), "client|44818");
        QCOMPARE(cellsIn(import, "src_port"), "1600|44818");
    }

    void gapsUnderTenMillisecondsAreEqual()
    {
        QCOMPARE(cellsIn(recordsOf({{}, {0.0001}, {0.009}, {.time = 0.1, .to = 3}, {0.509}}), "gap_ms"),
                 "0|10|10|0|500");
    }

    void onlyTheImpostorsPacketsHaveAChangedMac()
    {
        QCOMPARE(cellsIn(recordsOf({{}, {.mac = 9}, {}, {.time = 700, .mac = 9}}), "mac_changed"), "0|1|0|0");
    }

    void thePreviousTypeIsThatOfTheSameSession()
    {
        const Sent first{.toPort = 30'501, .protocol = 17, .payload = someIp("0001", "0000")};
        Sent second = first;
        second.payload = someIp("0002", "0000");
        const Sent error = first.answer(0, someIp("0001", "8103"));
        const Import import = recordsOf({first, second, error, error});
        QCOMPARE(cellsIn(import, "someip_type"), "request|request|error|error");
        QCOMPARE(cellsIn(import, "previous_type"), "first|first|request|error");
        QCOMPARE(cellsIn(import, "someip_return_code"), "0|0|3|3");
        QCOMPARE(cellsIn(import, "someip_service").section(u'|', 0, 0), "4660");
    }

    void someIpIsToldByItsHeaderOrByANamedPort()
    {
        const std::vector<Sent> packets{
            {.payload = someIp("0001", "0200") + someIp("0002", "0200")},
            {.toPort = 7000, .protocol = 17, .payload = someIp("0001", "0200") + "x"}};
        QCOMPARE(cellsIn(recordsOf(packets), "someip_messages"), "2|0");
        QCOMPARE(cellsIn(recordsOf(packets, {7000}), "someip_messages"), "2|1");
    }

    void aModbusWriteDiffersFromAReadOfTheSameLength()
    {
        const Sent read{.toPort = 502, .payload = QByteArray::fromHex("0001 0000 0006 09 03 0008 0004")};
        const Sent write{.toPort = 502, .payload = QByteArray::fromHex("0002 0000 0006 09 06 0002 ff00")};
        const Import import =
            recordsOf({read, write, write.answer(24, QByteArray::fromHex("0002 0000 0003 09 86 02"))});
        QCOMPARE(cellsIn(import, "modbus_unit"), "9|9|9");
        QCOMPARE(cellsIn(import, "modbus_function"), "3|6|6");
        QCOMPARE(cellsIn(import, "modbus_address"), "8|2|");
        QCOMPARE(cellsIn(import, "modbus_quantity"), "4|1|0");
        QCOMPARE(cellsIn(import, "modbus_exception"), "||2");
    }

    void s7HasItsTypeAndFunction()
    {
        const Sent job{.toPort = 102,
                       .payload = QByteArray::fromHex("0300 0013 02f080 32 01 0000 0007 0002 0000 0501")};
        const Import import = recordsOf(
            {job,
             job.answer(24, QByteArray::fromHex("0300 0015 02f080 32 03 0000 0007 0002 0000 0000 0501"))});
        QCOMPARE(cellsIn(import, "s7_type"), "job|ack-data");
        QCOMPARE(cellsIn(import, "s7_function"), "5|5");
        QCOMPARE(cellsIn(import, "previous_type"), "first|job");
    }

    void theRegimesHaveElevenFields()
    {
        const Import import = readCapture(pcapOf(connectionAt(0)), withRegimeFields({}));
        QStringList features;
        for (const Field& field : import.summary.fields) {
            if (field.isFeature())
                features.append(field.name);
        }
        QCOMPARE(features.join(u' '), "time src_mac src_ip src_port dst_mac dst_ip dst_port protocol length "
                                      "someip_service someip_method");
        QCOMPARE(import.table.find(u"dst_port")->text[0], "80");
    }

    void convertedRowsReadBackTheSame()
    {
        const Scratch scratch;
        for (const CaptureRows rows : {CaptureRows::Flows, CaptureRows::Packets}) {
            const Source source{.paths = {scratch.write("a.pcap", pcapOf(connectionAt(0))
                                                                      + pcapOf({{.time = 1, .vlan = 5}}))},
                                .capture = {rows},
                                .attackRules = {AttackRule::parse("Tagged: vlan == 5")}};
            Task task;
            convertToCsv(source, scratch.path("a.csv"), {}, task);
            const Import direct = readFiles(source);
            const Import converted = readFiles({{scratch.path("a.csv")}});
            QCOMPARE(classesIn(converted), classesIn(direct));
            for (const Field& field : direct.summary.fields) {
                QVERIFY2(converted.table.find(field.name)->field == field, qPrintable(field.name));
                QCOMPARE(cellsIn(converted, field.name), cellsIn(direct, field.name));
            }
        }
    }
};

FLOWSIEVE_TEST(PacketRecordsTest);
#include "packet_records_test.moc"
