// A column of numbers that takes only as many bits for each as its values need, and loses nothing. Most cells
// of a flow log are small whole numbers, so ten million flows fit in about a gigabyte.
#pragma once

#include "core/table/cell_iterator.h"

#include <bit>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace flowsieve {

/// Cells are added plain, and packed a block at a time by append(). `Cell` is double or std::uint32_t.
template <typename Cell>
class PackedCells
{
public:
    using value_type = Cell;
    static constexpr std::size_t blockCells = 16'384;

    PackedCells() = default;
    PackedCells(std::vector<Cell> cells)
        : m_plain(std::move(cells))
    {}
    PackedCells(std::initializer_list<Cell> cells)
        : m_plain(cells)
    {}

    std::size_t size() const { return m_packed + m_plain.size(); }
    bool empty() const { return size() == 0; }

    Cell operator[](std::size_t row) const
    {
        return row < m_packed ? m_blocks[row / blockCells][row % blockCells] : m_plain[row - m_packed];
    }
    Cell front() const { return (*this)[0]; }
    Cell back() const { return (*this)[size() - 1]; }
    CellIterator<PackedCells> begin() const { return {*this, 0}; }
    CellIterator<PackedCells> end() const { return {*this, size()}; }

    void push_back(Cell cell) { m_plain.push_back(cell); }
    void append(const PackedCells& other);

    /// Unpacks all cells, so that they can be changed.
    std::vector<Cell>& plain();

    /// What the cells take in memory.
    std::size_t bytes() const;

    bool operator==(const PackedCells& other) const;

private:
    /// A cell is (lowest + code) / perUnit. If its cells are no such numbers, a code is a double's own bits.
    struct Block
    {
        static constexpr unsigned wordBits = 64;

        std::vector<std::uint64_t> words; ///< The codes, end to end, and a word to spare.
        std::uint64_t mask = 0;
        std::uint64_t missing = 0; ///< The code of NaN.
        std::int64_t lowest = 0;
        double perUnit = 1;
        unsigned bits = 0;

        static Block of(std::span<const Cell> cells);

        Cell operator[](std::size_t index) const
        {
            const std::uint64_t* word = &words[index * bits / wordBits];
            const std::size_t shift = index * bits % wordBits;
            const std::uint64_t code = (word[0] >> shift | word[1] << 1U << (wordBits - 1 - shift)) & mask;
            if constexpr (std::is_integral_v<Cell>)
                return static_cast<Cell>(lowest + code);
            else if (bits == wordBits)
                return std::bit_cast<Cell>(code);
            else if (code == missing)
                return std::numeric_limits<Cell>::quiet_NaN();
            else
                return static_cast<Cell>(lowest + static_cast<std::int64_t>(code)) / perUnit;
        }
    };

    std::vector<Block> m_blocks;
    std::size_t m_packed = 0;
    std::vector<Cell> m_plain; ///< The cells after the blocks.
};

using NumberCells = PackedCells<double>;

} // namespace flowsieve
