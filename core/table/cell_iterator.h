// Walks over cells that are worked out as they are read, and so have no address.
#pragma once

#include <cstddef>
#include <iterator>

namespace flowsieve {

template <typename Cells>
class CellIterator
{
public:
    using value_type = typename Cells::value_type;
    using reference = value_type;
    using difference_type = std::ptrdiff_t;
    using iterator_category = std::forward_iterator_tag;

    CellIterator() = default;
    CellIterator(const Cells& cells, std::size_t index)
        : m_cells(&cells)
        , m_index(index)
    {}

    value_type operator*() const { return (*m_cells)[m_index]; }

    CellIterator& operator++() { return *this = {*m_cells, m_index + 1}; }
    CellIterator operator++(int) { return {*m_cells, m_index++}; }

    difference_type operator-(const CellIterator& other) const
    {
        return static_cast<difference_type>(m_index - other.m_index);
    }
    bool operator==(const CellIterator& other) const { return m_index == other.m_index; }

private:
    const Cells* m_cells = nullptr;
    std::size_t m_index = 0;
};

} // namespace flowsieve
