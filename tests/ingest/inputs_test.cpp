#include "tests/ingest/logs.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

#include <archive.h>
#include <archive_entry.h>

using namespace flowsieve;
using namespace flowsieve::test;

class InputsTest : public QObject
{
    Q_OBJECT

    using Members = std::vector<std::pair<const char*, QByteArray>>;

    static QByteArray packed(const char* format, const char* filter, const Members& members, int repeats = 1)
    {
        QByteArray bytes(1 << 22, Qt::Uninitialized);
        std::size_t used = 0;
        archive* writer = archive_write_new();
        archive_write_set_format_by_name(writer, format);
        if (filter)
            archive_write_add_filter_by_name(writer, filter);
        archive_write_set_bytes_in_last_block(writer, 1);
        archive_write_open_memory(writer, bytes.data(), bytes.size(), &used);
        for (const auto& [name, content] : members) {
            archive_entry* entry = archive_entry_new();
            archive_entry_set_pathname(entry, name);
            archive_entry_set_filetype(entry, AE_IFREG);
            archive_entry_set_size(entry, content.size() * repeats);
            archive_write_header(writer, entry);
            for (int repeat = 0; repeat < repeats; ++repeat)
                archive_write_data(writer, content.data(), content.size());
            archive_entry_free(entry);
        }
        archive_write_free(writer);
        return bytes.first(qsizetype(used));
    }

    static QByteArray compressed(const char* filter, const QByteArray& content)
    {
        return packed("raw", filter, {{"", content}});
    }

    static QByteArray connLog(const QByteArray& uid)
    {
        return "#separator \\x09\n#fields\tts\tuid\tid.orig_h\tid.resp_h\tconn_state\n1.5\t" + uid
               + "\t::1\t::2\tSF\n#close\tnow\n";
    }

    const QByteArray dnsLog = "#separator \\x09\n#fields\tts\tuid\tquery\n1.5\tC9\texample.org\n";

private slots:
    void compressedFilesAreReadWholeOrRefused_data()
    {
        QTest::addColumn<QByteArray>("content");
        const QByteArray log = countingLog(3000);
        for (const char* filter : {"gzip", "xz", "zstd", "bzip2"})
            QTest::newRow(filter) << compressed(filter, log);
        QTest::newRow("zip") << packed("zip", nullptr, {{"a.csv", log}});
        QTest::newRow("tar.gz") << packed("ustar", "gzip", {{"a.csv", log}});
        QTest::newRow("joined gzip") << compressed("gzip", log.first(999))
                                            + compressed("gzip", log.sliced(999));
    }

    void compressedFilesAreReadWholeOrRefused()
    {
        QFETCH(QByteArray, content);
        QCOMPARE(importOfText(content).table.lines.back(), 3001);
        for (int eighths = 1; eighths < 8; ++eighths)
            VERIFY_CONTAINS(refusalOfText(content.first(content.size() * eighths / 8)), "cut off or corrupt");
    }

    void aWrongChecksumIsNoticed()
    {
        QByteArray content = compressed("gzip", countingLog(10));
        content[content.size() - 6] = char(~content[content.size() - 6]);
        VERIFY_CONTAINS(refusalOfText(content), "log.csv: The compressed data is cut off or corrupt");
    }

    void whatIsNoLogGetsItsCause_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray() << "is empty";
        QTest::newRow("blank") << QByteArray("\n \n") << "is empty";
        QTest::newRow("empty inside") << compressed("gzip", {}) << "is empty";
        QTest::newRow("header") << countingLog(0) << "no rows";
        QTest::newRow("binary") << QByteArray("\177ELF\2\1\1").append(50, 0) << "binary";
        QTest::newRow("prose") << QByteArray("Dear all\nnothing here\n") << "No table";
        QTest::newRow("nfcapd") << QByteArray::fromHex("0ca50100") << "-o csv";
        QTest::newRow("nfdump text") << QByteArray("Date first seen  Proto  Src IP Addr:Port\n") << "-o csv";
        QTest::newRow("JSON list") << QByteArray("[\n {\"a\": 1,\n \"b\": 2}\n]") << "jq -c";
        QTest::newRow("all ragged") << countingLog(0) + "1,2\n" << "too few or too many cells";
        QTest::newRow("long line") << QByteArray(20 << 20, 'x') << "longer than 16 MiB";
        QTest::newRow("wide") << QByteArray("1,").repeated(5000) + "1\n" << "more than 1000 columns";
    }

    void whatIsNoLogGetsItsCause()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(refusalOfText(content), QRegularExpression("log.csv.*" + cause));
    }

    void aMissingFileIsNamed()
    {
        QCOMPARE(refusalOf({{"nowhere.csv"}}), "nowhere.csv: There is no such file.");
    }

    void bombsAreRefused()
    {
        const QByteArray rows = "a,b\n1,2\n" + QByteArray(1 << 20, 'x') + '\n';
        VERIFY_CONTAINS(refusalOfText(packed("raw", "zstd", {{"", rows}}, 300)), "1000 times its size");
        QByteArray onion = countingLog(1);
        for (int layer = 0; layer < 5; ++layer)
            onion = compressed("gzip", onion);
        VERIFY_CONTAINS(refusalOfText(onion), "layers deep");
    }

    void aFolderIsOneDataSet()
    {
        const Scratch scratch;
        scratch.write("logs/a.csv", "size,kind,Label\n1,TCP,Scan\n");
        scratch.write("logs/b/c.csv.gz", compressed("gzip", "\nlabel;Kind;Size\nSCAN;tcp;2,5\n"));
        scratch.write("logs/empty.csv", "");
        scratch.write("logs/README.txt", "One, 2\nThree, 4\n");
        const Import import = importOf({{scratch.path("logs")}});
        QCOMPARE(cellsOf(import, "size"), "1|2.5");
        QCOMPARE(cellsOf(import, "kind"), "tcp|tcp");
        QCOMPARE(classesOf(import), "Scan|Scan");
        QCOMPARE(import.table.fileNames(),
                 (QStringList{scratch.path("logs/a.csv"), scratch.path("logs/b/c.csv.gz")}));
        QCOMPARE(import.table.lines, (std::vector<std::int64_t>{2, 3}));
        QCOMPARE(import.summary.skippedFiles.size(), 2U);
    }

    void rotatedLogsAreReadInTheOrderOfTheirTimes()
    {
        const Scratch scratch;
        const auto rowsAt = [](std::initializer_list<int> minutes) {
            QByteArray text = "start,size\n";
            for (const int minute : minutes)
                text += "2025-03-31 09:" + QByteArray::number(minute) + ":00," + QByteArray::number(minute)
                        + '\n';
            return text;
        };
        // The newest file opens with a long flow that began before all others.
        const QStringList paths{scratch.write("logs/flows.csv", rowsAt({10, 50, 51})),
                                scratch.write("logs/flows.csv.1", rowsAt({40, 41})),
                                scratch.write("logs/flows.csv.10.gz", compressed("gzip", rowsAt({20, 21}))),
                                scratch.write("logs/flows.csv.2", rowsAt({30, 31}))};
        for (const QStringList& given : {paths, QStringList(scratch.path("logs"))})
            QCOMPARE(cellsOf(importOf({given}), "size"), "20|21|30|31|40|41|10|50|51");
    }

    void filesThatDisagreeHaveTheDifferenceListed()
    {
        const Scratch scratch;
        const Source source{{scratch.write("a.csv", "x1,x2\n1,2\n"), scratch.write("b.csv", "x1,x3\n1,2\n")}};
        VERIFY_CONTAINS(refusalOf(source), "b.csv: The columns differ");
        VERIFY_CONTAINS(refusalOf(source), "Missing here: x2. Only here: x3.");
    }

    void ofZeeksLogsOnlyConnLogsAreRead()
    {
        const Members members{{"zeek/1/conn.00:00:00-01:00:00.log.gz", compressed("gzip", connLog("C1"))},
                              {"zeek/1/conn-summary.log", "a | 1\nb | 2\n"},
                              {"zeek/2/conn.log", connLog("C2")},
                              {"zeek/2/dns.log", dnsLog}};
        const Scratch scratch;
        for (const auto& [name, content] : members)
            scratch.write(name, content);
        for (const QString& path :
             {scratch.path("zeek"), scratch.write("zeek.zip", packed("zip", nullptr, members))}) {
            const Import import = importOf({{path}});
            QCOMPARE(cellsOf(import, "uid"), "C1|C2");
            QCOMPARE(import.summary.skippedFiles.size(), 2U);
            VERIFY_CONTAINS(import.summary.notes().join(' '), "dns.log");
        }
    }
};

FLOWSIEVE_TEST(InputsTest);
#include "inputs_test.moc"
