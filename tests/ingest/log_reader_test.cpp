#include "core/base/random.h"
#include "tests/ingest/logs.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <unistd.h>

#include <thread>

using namespace flowsieve;
using namespace flowsieve::test;

class LogReaderTest : public QObject
{
    Q_OBJECT

    struct Pipe
    {
        Pipe() { QCOMPARE(::pipe(ends.data()), 0); }
        ~Pipe()
        {
            ::close(ends[0]);
            close();
        }

        QString path() const { return QString("/dev/fd/%1").arg(ends[0]); }
        void write(const QByteArray& text) const
        {
            QCOMPARE(::write(ends[1], text.data(), text.size()), text.size());
        }
        void close() { ::close(std::exchange(ends[1], -1)); }

        std::array<int, 2> ends{};
    };

    const QByteArray header = "PROTOCOL,IN_BYTES,IN_PKTS,Label\n";

private slots:
    void chunksComeInOrderOnAnyNumberOfThreads()
    {
        const Scratch scratch;
        const QString path = scratch.write("big.csv", countingLog(250'000));
        for (const int threads : {1, 3}) {
            double done = 0;
            Task task({}, [&](const Progress& progress) { done = progress.done; });
            int chunks = 0;
            qint64 next = 0;
            const ImportSummary summary =
                readChunks({.paths = {path}, .threads = threads}, task, [&](Table&& chunk) {
                    ++chunks;
                    const NumberCells& bytes = chunk.find(u"IN_BYTES")->numbers;
                    for (std::size_t row = 0;
                         row < bytes.size() && bytes[row] == double(next) && chunk.lines[row] == next + 2;
                         ++row)
                        ++next;
                });
            QVERIFY(chunks > 3);
            QCOMPARE(next, 250'000);
            QCOMPARE(summary.count(Label::Benign), 62'500);
            QCOMPARE(done, 1.0);
        }
    }

    void damagedRowsAreSkippedAndReportedWithTheirLines()
    {
        const Import import = importOfText(
            header + "6,1,1,a\n6,2\n6,3,1,a,b\n6,4,1,\"open\n6,5,1,a\n6,6,1,\"b\"\nTotal,21,6,\n");
        QCOMPARE(cellsOf(import, "IN_BYTES"), "1|5|6");
        QCOMPARE(linesOf(import, Finding::RaggedRow), "3 4");
        QCOMPARE(linesOf(import, Finding::OpenQuote), "5");
        QCOMPARE(linesOf(import, Finding::NotARecord), "8");
        QCOMPARE(import.summary.skippedRows(), 4);
        VERIFY_CONTAINS(import.summary.notes().value(0), "lines 3, 4");
    }

    void oddCellsAreCountedAndTheirRowsStay()
    {
        const Import import = importOfText(
            header + "6,Infinity,1,0\n6,NaN,1,0\n6,,1,0\n6,1e39,1,0\n6,lots,1,0\n6,1.307.668.672,1,0\n");
        QCOMPARE(cellsOf(import, "IN_BYTES"), "inf|||1e+39||");
        QCOMPARE(linesOf(import, Finding::InfiniteCell), "2");
        QCOMPARE(linesOf(import, Finding::EmptyCell), "3 4");
        QCOMPARE(linesOf(import, Finding::UnreadableCell), "6");
        QCOMPARE(linesOf(import, Finding::AmbiguousNumber), "7");
        QCOMPARE(import.summary.skippedRows(), 0);
    }

    void quotedCellsMaySpanLinesAnywhere()
    {
        QByteArray log = "PROTOCOL,IN_BYTES,IN_PKTS,Dataset\n";
        for (int row = 0; row < 12'000; ++row)
            log += "6,1,1,\"a\n" + QByteArray(400, 'b') + "\n\"\"c\"\"\"\n";
        const Import import = importOfText(log);
        QCOMPARE(import.table.rowCount(), 12'000U);
        QCOMPARE(import.table.lines.back(), 35'999);
        QCOMPARE(import.table.columns[3].text.levels().size(), 1U);
    }

    void joinedFilesMatchTheirColumnsByName()
    {
        const QByteArray reordered =
            "attack, label, in_pkts, in_bytes, protocol, ipv4_src_addr\nDOS,1,1,7,17,10.0.0.1\n";
        const Import import =
            importOfText(countingLog(70'000) + countingLog(1) + reordered + countingLog(150'000));
        QCOMPARE(import.table.rowCount(), 220'002U);
        QCOMPARE(import.table.find(u"IN_BYTES")->numbers[70'001], 7.0);
        QCOMPARE(import.table.classes[70'001], "DoS");
        QCOMPARE(import.table.lines.back(), 220'006);
        QCOMPARE(import.summary.skippedRows(), 0);
        VERIFY_CONTAINS(refusalOfText(header + "6,1,1,0\nPROTOCOL,IN_BYTES,IN_PKTS,OUT_PKTS\n6,1,1,0\n"),
                        "line 3: The columns differ");
    }

    void classesMergeAndKeepTheirFirstSpelling()
    {
        const Import import = importOfText(
            header + "6,1,1,DoS\n6,1,1, dos \n6,1,1,Normal.\n6,1,1,NORMAL\n6,1,1,1\n6,1,1,Unknown\n");
        QCOMPARE(classesOf(import), "DoS|DoS|Normal|Normal|Attack|");
        QCOMPARE(import.summary.count(Label::Attack), 3);
        QCOMPARE(import.summary.count(Label::Unknown), 1);
    }

    void classesPastTheLimitBecomeOne()
    {
        QByteArray log = header;
        for (int row = 0; row < 1200; ++row)
            log += "6,1,1,kind" + QByteArray::number(row) + '\n';
        const ImportSummary summary = importOfText(log).summary;
        QCOMPARE(summary.classes.size(), 1001U);
        QCOMPARE(summary.classes.front().rows, 200);
        VERIFY_CONTAINS(summary.notes().join(' '), "limit of 1000 classes");
    }

    void summarySurvivesJson()
    {
        const ImportSummary summary =
            importOfText("Title\n" + countingLog(8) + "ragged\n", {.cut = {.everyClass = 2}}).summary;
        const QJsonObject json = QJsonDocument::fromJson(QJsonDocument(summary.toJson()).toJson()).object();
        QCOMPARE(json["format"], "NetFlow v1");
        QCOMPARE(json["rows"], 6);
        QCOMPARE(json["skipped_rows"], 1);
        QCOMPARE(json["attack_rows"], 4);
        QCOMPARE(json["classes"]["Scan"], 2);
        QCOMPARE(json["columns"][3], QJsonValue(QJsonObject{{"name", "IN_PKTS"}, {"role", "number"}}));
        QCOMPARE(ImportSummary::fromJson(json).toJson(), json);
        QCOMPARE(ImportSummary::fromJson(json).fields, summary.fields);
        QVERIFY(importOfText("a,b\n1,2\n").summary.toJson().value("attack_rows").isNull());
    }

    void rowsOfAPipeAreHandedOnAsTheyArrive()
    {
        Pipe pipe;
        pipe.write(header + "6,1,1,0\n6,2");
        std::vector<double> seen;
        Task task;
        readChunks({{pipe.path()}}, task, [&](Table&& chunk) {
            seen.push_back(chunk.columns[1].numbers.back());
            if (seen.size() == 1)
                pipe.write("2,1,0\n");
            else
                pipe.close();
        });
        QCOMPARE(seen, (std::vector{1.0, 22.0}));
    }

    void aSilentPipeCanBeCancelled()
    {
        const Pipe pipe;
        pipe.write(header + "6,1,1,0\n");
        const std::stop_source stop;
        Task task(stop.get_token());
        std::jthread user;
        const auto cancelSoon = [&](Table&&) {
            user = std::jthread([&] {
                std::this_thread::sleep_for(std::chrono::milliseconds(20));
                stop.request_stop();
            });
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, readChunks({{pipe.path()}}, task, cancelSoon));
    }

    void randomDamageNeverLosesALineUnreported()
    {
        Random random(2);
        const QByteArray clean = countingLog(40);
        const qsizetype rowsStart = clean.indexOf('\n') + 1;
        for (int round = 0; round < 100; ++round) {
            QByteArray log = clean;
            for (int hit = 0; hit < 4; ++hit) {
                char& victim = log[rowsStart + qsizetype(random() % (log.size() - rowsStart))];
                victim = victim == '\n' ? victim : std::string_view(",;x-.\xFF\t\0", 8)[random() % 8];
            }
            log.insert(rowsStart + qsizetype(random() % (log.size() - rowsStart)), '"');
            const ImportSummary summary = importOfText(log).summary;
            QCOMPARE(summary.rows + summary.skippedRows(), 40);
        }
    }
};

FLOWSIEVE_TEST(LogReaderTest);
#include "log_reader_test.moc"
