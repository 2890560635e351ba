// Workspaces and models that are damaged or forged, and what a model tells the stranger who gets it.
#include "core/model/bounded_cbor.h"
#include "core/model/model_file.h"
#include "core/numeric/cbor.h"
#include "core/workspace/soundness.h"
#include "tests/reliability/site.h"

#include <QRegularExpression>

using namespace flowsieve;
using namespace flowsieve::test;

class StrangerTest : public QObject
{
    Q_OBJECT

    std::optional<Site> m_site;
    QByteArray m_sound;

    QString forgedBy(const QString& sql) const
    {
        Workspace::removeFile(m_site->path("forged"));
        QString path = m_site->write("forged", m_sound);
        Database(path, Database::Existing).runScript(qPrintable(sql));
        return path;
    }

    void verifyRefusedUntouched(const QString& path, const QString& reason) const
    {
        const QByteArray before = contentOf(path);
        for (const char* arguments : {"inspect day.csv --workspace %1", "report %1 -o out.html"}) {
            const Outcome outcome = m_site->run(QString(arguments).arg(path));
            QCOMPARE(outcome.status, 1);
            VERIFY_CONTAINS(outcome.messages, reason);
        }
        QVERIFY(contentOf(path) == before);
    }

private slots:
    void initTestCase() { m_sound = contentOf(m_site.emplace().path("w")); }

    void aWorkspaceThatIsCutOrHasARuinedPageIsRefusedUntouched()
    {
        constexpr qsizetype page = 16384;
        verifyRefusedUntouched(m_site->write("cut", m_sound.first(m_sound.size() / 2)),
                               "damaged or cut short");
        for (qsizetype start = 0; start < m_sound.size(); start += page) {
            QByteArray ruined = m_sound;
            ruined.replace(start + (start == 0 ? 100 : 0), 64, QByteArray(64, '\x7f'));
            for (const QByteArray& bytes : {ruined, m_sound.first(start + page - 1)}) {
                const QString path = m_site->write("damaged", bytes);
                VERIFY_CONTAINS(errorOf([&] { requireSoundWorkspace(path); }), "damaged or cut short");
                QVERIFY(contentOf(path) == bytes);
            }
        }
    }

    void aWorkspaceThatWouldComputeOrSwellIsRefusedUntouched_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("reason");
        QTest::newRow("newer") << "PRAGMA user_version = 2" << "newer FlowSieve";
        QTest::newRow("foreign") << "PRAGMA application_id = 7" << "not a FlowSieve workspace";
        QTest::newRow("generated column") << "ALTER TABLE data_1 ADD big AS (zeroblob(1e9))" << "computes";
        QTest::newRow("default") << "ALTER TABLE data_1 ADD big DEFAULT 'in every row'" << "computes";
        QTest::newRow("expression index") << "CREATE INDEX i ON verdicts (zeroblob(flow))" << "computes";
        QTest::newRow("endless view") << "DROP TABLE data_1; CREATE VIEW data_1 AS WITH RECURSIVE n(_row) AS "
                                         "(SELECT 0 UNION ALL SELECT "
                                         "_row + 1 FROM n) SELECT * FROM n"
                                      << "cannot be used";
        QTest::newRow("virtual table")
            << "PRAGMA writable_schema = ON; INSERT INTO sqlite_schema VALUES ('table', "
               "'v', 'v', 0, 'CREATE VIRTUAL TABLE v USING fts5(a)')"
            << "no such module";
        QTest::newRow("a far row") << "UPDATE data_1 SET _row = 4e9 WHERE _row = 5" << "damaged";
        QTest::newRow("a column many times over")
            << "INSERT INTO columns SELECT 1, 100 + 1000 * a._row + b._row, 'a', '_line', 'number', '' "
               "FROM data_1 a, data_1 b WHERE b._row < 10; WITH RECURSIVE n(i) AS (SELECT 300 UNION ALL "
               "SELECT i + 1 FROM n WHERE i < 9999) INSERT INTO data_1 (_row) SELECT i FROM n"
            << "damaged";
    }

    void aWorkspaceThatWouldComputeOrSwellIsRefusedUntouched()
    {
        QFETCH(QString, sql);
        QFETCH(QString, reason);
        verifyRefusedUntouched(forgedBy(sql), reason);
    }

    void triggersAndViewsMayBeThereButNeverRun()
    {
        const QString path =
            forgedBy("CREATE TRIGGER t AFTER INSERT ON runs BEGIN DELETE FROM results; END;"
                     "CREATE VIEW mine AS SELECT * FROM runs; CREATE INDEX i ON data_1 (_class)");
        QCOMPARE(m_site->run("score day.model day.csv --workspace forged").status, 0);
        QCOMPARE(Workspace(path).integer("SELECT count(*) FROM results"), 2);
    }

    /// FLOWSIEVE_FORGERIES says how many.
    void aForgedCellIsRefusedOrReadWithoutACrash()
    {
        QStringList forgeries;
        Workspace sound(m_site->path("w"));
        for (Statement column =
                 sound.query("SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c "
                             "WHERE t.type = 'table' AND (t.name != 'data_1' OR c.cid < 12)");
             column.next();) {
            for (const char* value : {"NULL", "-1", "255", "4e18", "1e999", "'{}'", "x'00ff'"}) {
                forgeries << QStringLiteral("UPDATE OR IGNORE %1 SET %2 = %3")
                                 .arg(column.text(0), quotedName(column.text(1)), value);
            }
        }
        Random random(5);
        std::ranges::shuffle(forgeries, random);
        forgeries.prepend("UPDATE columns SET role = 'ignored'");
        for (const QString& sql :
             forgeries.mid(0, qEnvironmentVariable("FLOWSIEVE_FORGERIES", "15").toInt())) {
            if (!errorOf([&] { forgedBy(sql); }).isEmpty())
                continue;
            const Outcome outcome = m_site->run("report forged -o out.html");
            QVERIFY2(outcome.status == 0 || outcome.messages.startsWith("Error: "),
                     qPrintable(sql + outcome.messages));
        }
    }

    void cborThatWouldSwellIsRefused()
    {
        QCOMPARE(parseBoundedCbor("\x82\x01\x02"), QCborValue(QCborArray{1, 2}));
        for (const QByteArray& bytes :
             {QByteArray("\x9a\x7f\xff\xff\xff\x01"), QByteArray("\x5a\x7f\xff\xff\xff\x01"),
              QByteArray(1000, '\x81') + '\x01', QByteArray("\xd8\x23\x61*"), QByteArray("\x01\x01"),
              QByteArray::fromHex("9a00400000") + QByteArray(1 << 22, '\x80')})
            QVERIFY(!parseBoundedCbor(bytes));
    }

    void aModelThatWouldSwellIsRefused()
    {
        QCborValue saved = modelToCbor(readModel(m_site->path("day.model")));
        QCborArray numbers = saved["members"][0]["encoding"]["numbers"].toArray();
        while (numbers.size() < 5000)
            numbers.append(QCborValue(numbers.first()));
        saved["members"][0]["encoding"]["numbers"] = numbers;
        VERIFY_CONTAINS(errorOf([&] { modelFromCbor(saved); }), "damaged");
        VERIFY_CONTAINS(errorOf([&] { matrixFrom(toCbor(Matrix(1, 1'000'000))); }), "damaged");

        const QString huge = m_site->write("huge.model", "FlowSieve model\x01");
        QVERIFY(QFile::resize(huge, qint64{8} << 30));
        VERIFY_CONTAINS(errorOf([&] { readModel(huge); }), "512 MiB");
    }

    void anEncodingWithAThirdPortIsRefused()
    {
        const auto errorWith = [](const QCborArray& ports) {
            return errorOf([&] { Encoding::load({{"ports", ports}, {"services", QByteArray()}}); });
        };
        QCOMPARE(errorWith({"a", "b"}), "");
        VERIFY_CONTAINS(errorWith({"a", "b", "c"}), "damaged");
    }

    void aModelHoldsAddressesOnlyIfItLearntFromThemAndSaysSo()
    {
        const auto holdsAddress = [&] {
            static const QRegularExpression office(R"(10\.20\.\d+\.\d+)");
            return QString::fromLatin1(contentOf(m_site->path("shared.model"))).contains(office);
        };
        Outcome outcome = m_site->run("train " + m_site->path("day.csv")
                                      + " -o shared.model --epochs 2 --exclude-if \"src == 10.20.1.21\"");
        VERIFY_CONTAINS(outcome.messages, "training rows in encoded form");
        VERIFY_CONTAINS(outcome.messages, "It holds no addresses");
        QVERIFY(!holdsAddress());
        QVERIFY(!contentOf(m_site->path("shared.model")).contains(m_site->path("day.csv").toUtf8()));

        outcome = m_site->run(quickly("train day.csv -o shared.model --role IPV4_SRC_ADDR=category"));
        VERIFY_CONTAINS(outcome.messages,
                        "It holds addresses, since it learnt from these columns: IPV4_SRC_ADDR");
        QVERIFY(!outcome.messages.contains("encoded form"));
        QVERIFY(holdsAddress());
    }
};

FLOWSIEVE_TEST(StrangerTest);
#include "stranger_test.moc"
