// The cells that one comparison accepts. Every comparison is reduced to this before either evaluator sees it.
#pragma once

#include "core/filter/filter_field.h"
#include "core/table/address.h"

#include <algorithm>
#include <set>

namespace flowsieve::filtering {

/// Both ends belong to it.
template <typename Value>
struct Interval
{
    Value low;
    Value high;
};

/// Intervals in ascending order that do not overlap.
template <typename Value>
class Intervals
{
public:
    void add(Interval<Value> added)
    {
        if (!(added.low <= added.high))
            return;
        const auto first = std::ranges::lower_bound(m_all, added.low, {}, &Interval<Value>::high);
        const auto end = std::ranges::upper_bound(m_all, added.high, {}, &Interval<Value>::low);
        if (first < end)
            added = {std::min(added.low, first->low), std::max(added.high, std::prev(end)->high)};
        m_all.insert(m_all.erase(first, end), added);
    }

    bool has(const Value& value) const
    {
        const auto found = std::ranges::lower_bound(m_all, value, {}, &Interval<Value>::high);
        return found != m_all.end() && found->low <= value;
    }

    const std::vector<Interval<Value>>& all() const { return m_all; }

private:
    std::vector<Interval<Value>> m_all;
};

struct CellSet
{
    bool missing = false;
    Intervals<double> numbers;
    Intervals<Address> addresses;
    std::set<std::string, std::less<>> texts; ///< Case-folded.
    std::optional<std::string> part;          ///< Case-folded text that a cell may contain.

    bool hasNumber(double cell) const;
    bool hasText(std::string_view cell, const FilterField& field) const;
};

} // namespace flowsieve::filtering
