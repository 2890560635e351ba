#include "core/base/random.h"
#include "core/table/text_cells.h"
#include "tests/support/suite.h"

using namespace flowsieve;

namespace {

constexpr std::size_t threeBlocks = 3 * NumberCells::blockCells;

/// In pieces that end in the middle of blocks.
NumberCells packedOf(const std::vector<double>& values)
{
    NumberCells cells;
    for (auto piece = values.begin(); piece != values.end();) {
        const auto end = piece + std::min<std::ptrdiff_t>(5000, values.end() - piece);
        cells.append(std::vector(std::exchange(piece, end), end));
    }
    return cells;
}

bool hasTheBitsOf(const NumberCells& cells, const std::vector<double>& values)
{
    const auto bits = [](double value) { return std::bit_cast<std::uint64_t>(value); };
    return std::ranges::equal(cells, values, {}, bits, bits);
}

} // namespace

class PackedCellsTest : public QObject
{
    Q_OBJECT

private slots:
    void numbersOfEveryWidthComeBackBitForBit()
    {
        Random random(1);
        for (unsigned bits = 1; bits < 64; bits += 2) {
            std::vector<double> values(NumberCells::blockCells + 7);
            const double perUnit = std::array{1.0, 1e3, 1e6, 7.0}[random() % 4];
            for (double& value : values)
                value = (static_cast<double>(random() >> (64 - bits)) - 3) / perUnit;
            values[random() % values.size()] = bits % 3 == 0 ? qQNaN() : 0;
            QVERIFY2(hasTheBitsOf(packedOf(values), values), qPrintable(QString::number(bits)));
        }
    }

    void oddValuesComeBackToo()
    {
        for (const double odd : {qQNaN(), qInf(), -qInf(), -0.0, 0x1p53, -0x1p53 + 1, 1e300, 5e-324}) {
            std::vector<double> values(2 * NumberCells::blockCells, odd);
            values[3] = 0x1p53 - 1;
            QVERIFY(hasTheBitsOf(packedOf(values), values));
        }
    }

    void smallNumbersTakeFewBits()
    {
        std::vector<double> values(threeBlocks);
        for (std::size_t row = 0; row < values.size(); ++row)
            values[row] = static_cast<double>(1'700'000'000 + row % 256);
        QVERIFY(packedOf(values).bytes() < values.size() + 1000);
    }

    void packedCellsCanBeJoinedAndChanged()
    {
        std::vector<double> values(threeBlocks);
        std::iota(values.begin(), values.end(), 0);
        NumberCells cells = packedOf(values);
        cells.append(packedOf(values));
        cells.push_back(-1);
        cells.append(packedOf(values));
        cells.plain()[1] = 0.5;
        QCOMPARE(cells.size(), 3 * threeBlocks + 1);
        QCOMPARE(cells[1], 0.5);
        QCOMPARE(cells[threeBlocks + 9], 9.0);
        QCOMPARE(cells[2 * threeBlocks], -1.0);
        QCOMPARE(cells.back(), values.back());
    }

    void eachOfManyTextsIsOneLevel()
    {
        TextCells piece;
        for (std::size_t row = 0; row < threeBlocks; ++row)
            piece.push(std::to_string(row % 20'000));
        TextCells cells;
        cells.push({});
        cells.append(piece);
        cells.append(piece);
        QCOMPARE(cells.levels().size(), 20'001U);
        QCOMPARE(cells[0], "");
        QCOMPARE(cells[1 + threeBlocks + 20'123], "123");
        QCOMPARE(cells.select(std::vector{400U, 2U, 20'400U}).levels().size(), 2U);
    }
};

FLOWSIEVE_TEST(PackedCellsTest);
#include "packed_cells_test.moc"
