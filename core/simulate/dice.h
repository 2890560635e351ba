// The random draws that scenarios are written in.
#pragma once

#include "core/base/random.h"
#include "core/simulate/conversation.h"

#include <cmath>
#include <initializer_list>

namespace flowsieve::simulate {

/// The standard distributions differ between libraries; these give a seed the same draws everywhere.
class Dice
{
public:
    explicit Dice(std::uint64_t seed)
        : m_random(seed)
    {}

    /// From 0 up to, but not including, 1.
    double unit() { return double(m_random() >> 11U) * 0x1p-53; }

    bool chance(double probability) { return unit() < probability; }

    /// Both ends included.
    int between(int low, int high) { return low + int(unit() * (high - low + 1)); }
    Time between(Time low, Time high)
    {
        return low + Time(std::llround(unit() * double((high - low).count())));
    }

    /// Uniform in the logarithm, as sizes and pauses are: mostly small, now and then large.
    int skewed(int low, int high) { return int(low * std::pow((high + 1.0) / low, unit())); }

    /// The wait for an event that comes at random, in multiples of the mean wait.
    double exponential() { return -std::log1p(-unit()); }

    template <typename Item>
    Item oneOf(std::initializer_list<Item> items)
    {
        return items.begin()[between(0, int(items.size()) - 1)];
    }

private:
    Random m_random;
};

} // namespace flowsieve::simulate
