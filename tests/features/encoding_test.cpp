#include "core/base/random.h"
#include "core/features/encoding.h"
#include "core/features/row_hashes.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

using namespace flowsieve;
using namespace flowsieve::test;

namespace {

Table tableOf(const QList<QStringList>& rows)
{
    const std::vector<Field> fields{
        {"bytes", Role::Number}, {"protocol", Role::Category}, {"id", Role::Identifier}};
    Table table = Table::withFields(fields);
    for (const QStringList& row : rows)
        addRow(table, row + QStringList(QString::number(table.rowCount())));
    return table;
}

} // namespace

class EncodingTest : public QObject
{
    Q_OBJECT

private slots:
    void numbersAreLoggedAndScaledByTheTrainingRowsAlone_data()
    {
        QTest::addColumn<QString>("cell");
        QTest::addColumn<double>("input");
        QTest::newRow("lowest") << "0" << 0.0;
        QTest::newRow("halfway") << "9" << 0.5;
        QTest::newRow("beyond the range") << "9999" << 2.0;
        QTest::newRow("negative") << "-9" << -0.5;
        QTest::newRow("beyond float") << "1e220" << 110.0;
        QTest::newRow("empty") << "" << -0.25;
        QTest::newRow("infinite") << "inf" << 1.25;
    }

    void numbersAreLoggedAndScaledByTheTrainingRowsAlone()
    {
        QFETCH(QString, cell);
        QFETCH(double, input);
        const Table table = tableOf({{"0", "tcp"}, {"99", "tcp"}, {cell, "tcp"}});
        VERIFY_NEAR(Encoding::fit(table, Rows{0, 1}).encode(table, Rows{2}).numbers.row(0)[0], input, 1e-5);
    }

    void aNewLevelSetsTheUnseenInput()
    {
        const Table table = tableOf({{"1", "udp"}, {"1", "tcp"}, {"1", "sctp"}, {"1", "TCP"}});
        const FeatureRows features = Encoding::fit(table, Rows{0, 1}).encode(table, indices(4));
        QCOMPARE(features.width, 4U);
        QCOMPARE(features.hot, (std::vector<std::uint32_t>{2, 1, 3, 1}));
    }

    void aColumnOfManyStringsKeepsOnlyTheMostFrequent()
    {
        Table table = tableOf({{"1", "zzz"}, {"1", "zzz"}});
        for (int level = 0; level < 5000; ++level)
            addRow(table, {"1", QString::number(level), ""});
        const Encoding encoding = Encoding::fit(table, indices(table.rowCount()));
        QCOMPARE(encoding.width(), 1 + Encoding::mostLevels + 1);
        QVERIFY(encoding.encode(table, Rows{0}).hot.front() < encoding.width() - 1);
    }

    void columnsAreMatchedByName()
    {
        Table table = tableOf({{"0", "tcp"}, {"99", "udp"}});
        const Encoding encoding = Encoding::load(Encoding::fit(table, indices(2)).save());
        std::ranges::reverse(table.columns);
        table.columns.back().field.name = "Bytes";
        QCOMPARE(encoding.encode(table, Rows{1}).numbers.row(0)[0], 1.0F);

        table.columns.pop_back();
        VERIFY_CONTAINS(errorOf([&] { encoding.encode(table, Rows{1}); }), "toy.csv: The model does not fit");
        VERIFY_CONTAINS(errorOf([&] { encoding.encode(table, Rows{1}); }), "bytes");
    }

    void rowsAreTheSameWhateverTheirIdentifiers()
    {
        const Table table = tableOf({{"1", "tcp"}, {"1", "tcp"}, {"1", "udp"}, {"2", "tcp"}});
        const auto hashes = rowHashes(table, featureFields(table));
        QVERIFY(hashes[0] == hashes[1] && hashes[0] != hashes[2] && hashes[0] != hashes[3]);
    }
};

FLOWSIEVE_TEST(EncodingTest);
#include "encoding_test.moc"
