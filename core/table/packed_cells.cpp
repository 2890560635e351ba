#include "core/table/packed_cells.h"

#include <algorithm>
#include <cmath>

namespace flowsieve {

namespace {

constexpr std::int64_t noUnits = std::numeric_limits<std::int64_t>::max();

/// Counts each cell in units, and NaN as noUnits. False unless all of them come back bit for bit.
template <typename Cell>
bool countInUnits(std::span<const Cell> cells, double perUnit, std::span<std::int64_t> units)
{
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const double cell = cells[index];
        if (std::isnan(cell)) {
            units[index] = noUnits;
            continue;
        }
        if (std::abs(cell * perUnit) >= 0x1p53)
            return false;
        units[index] = static_cast<std::int64_t>(cell * perUnit + std::copysign(0.5, cell));
        const double back = static_cast<double>(units[index]) / perUnit;
        if (std::bit_cast<std::uint64_t>(back) != std::bit_cast<std::uint64_t>(cell))
            return false;
    }
    return true;
}

} // namespace

template <typename Cell>
auto PackedCells<Cell>::Block::of(std::span<const Cell> cells) -> Block
{
    std::vector<std::int64_t> units(cells.size());
    Block block;
    const auto fits = [&](double perUnit) { return countInUnits(cells, block.perUnit = perUnit, units); };
    if (fits(1) || fits(1e3) || fits(1e6)) {
        const std::int64_t least = std::ranges::min(units);
        block.lowest = least == noUnits ? 0 : least;
        std::int64_t highest = block.lowest;
        for (const std::int64_t count : units)
            highest = std::max(highest, count == noUnits ? highest : count);
        block.missing = highest + 1 - block.lowest;
        for (std::int64_t& count : units)
            count = (count == noUnits ? highest + 1 : count) - block.lowest;
        block.bits = static_cast<unsigned>(std::bit_width<std::uint64_t>(std::ranges::max(units)));
        block.mask = (std::uint64_t{1} << block.bits) - 1;
    } else {
        std::ranges::transform(cells, units.begin(),
                               [](double cell) { return std::bit_cast<std::int64_t>(cell); });
        block.bits = wordBits;
        block.mask = ~std::uint64_t{0};
    }

    block.words.resize(cells.size() * block.bits / wordBits + 2);
    for (std::size_t at = 0; const std::uint64_t code : units) {
        block.words[at / wordBits] |= code << at % wordBits;
        block.words[at / wordBits + 1] = code >> 1U >> (wordBits - 1 - at % wordBits);
        at += block.bits;
    }
    return block;
}

template <typename Cell>
void PackedCells<Cell>::append(const PackedCells& other)
{
    const auto packFullBlocks = [this] {
        std::span<const Cell> rest = m_plain;
        for (; rest.size() >= blockCells; rest = rest.subspan(blockCells), m_packed += blockCells)
            m_blocks.push_back(Block::of(rest.first(blockCells)));
        m_plain.erase(m_plain.begin(), m_plain.end() - std::ssize(rest));
    };
    for (const Block& block : other.m_blocks) {
        if (m_plain.empty()) {
            m_blocks.push_back(block);
            m_packed += blockCells;
            continue;
        }
        for (std::size_t index = 0; index < blockCells; ++index)
            m_plain.push_back(block[index]);
        packFullBlocks();
    }
    m_plain.insert(m_plain.end(), other.m_plain.begin(), other.m_plain.end());
    packFullBlocks();
}

template <typename Cell>
std::vector<Cell>& PackedCells<Cell>::plain()
{
    if (m_packed > 0)
        *this = std::vector<Cell>(begin(), end());
    return m_plain;
}

template <typename Cell>
std::size_t PackedCells<Cell>::bytes() const
{
    std::size_t total = m_plain.size() * sizeof(Cell);
    for (const Block& block : m_blocks)
        total += sizeof(Block) + std::span(block.words).size_bytes();
    return total;
}

template <typename Cell>
bool PackedCells<Cell>::operator==(const PackedCells& other) const
{
    return std::ranges::equal(*this, other);
}

template class PackedCells<double>;
template class PackedCells<std::uint32_t>;

} // namespace flowsieve
