#include "core/numeric/gaussian_kernel.h"

#include <algorithm>
#include <cmath>
#include <limits>

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numeric/gaussian_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/aligned_allocator.h>
#include <hwy/highway.h>
#include <hwy/contrib/math/math-inl.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace flowsieve::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

float smallest(const float* values, std::size_t count)
{
    const hn::ScalableTag<float> tag;
    auto lanes = hn::Set(tag, std::numeric_limits<float>::max());
    std::size_t index = 0;
    for (; index + hn::Lanes(tag) <= count; index += hn::Lanes(tag))
        lanes = hn::Min(lanes, hn::LoadU(tag, values + index));
    float result = hn::GetLane(hn::MinOfLanes(tag, lanes));
    for (; index < count; ++index)
        result = std::min(result, values[index]);
    return result;
}

float sumOfTerms(const float* distances, const float* weights, std::size_t count, float gamma, float nearest)
{
    // Terms below this add nothing, and would become denormal numbers, which are slow.
    constexpr float lowestExponent = -60;

    const hn::ScalableTag<float> tag;
    auto lanes = hn::Zero(tag);
    std::size_t index = 0;
    for (; index < count && count >= hn::Lanes(tag); index += hn::Lanes(tag)) {
        // The last vector overlaps the one before, and those lanes get no weight.
        const std::size_t first = std::min(index, count - hn::Lanes(tag));
        const auto weight =
            hn::IfThenZeroElse(hn::FirstN(tag, index - first), hn::LoadU(tag, weights + first));
        const auto closeness = hn::Sub(hn::Set(tag, nearest), hn::LoadU(tag, distances + first));
        const auto exponent = hn::Max(hn::Mul(closeness, hn::Set(tag, gamma)), hn::Set(tag, lowestExponent));
        lanes = hn::MulAdd(hn::Exp(tag, exponent), weight, lanes);
    }
    float sum = hn::GetLane(hn::SumOfLanes(tag, lanes));
    for (; index < count; ++index)
        sum += weights[index] * std::exp(std::max(gamma * (nearest - distances[index]), lowestExponent));
    return sum;
}

using Capped = hn::CappedTag<float, 16>;
using Vector = hn::Vec<Capped>;

HWY_INLINE void addTerm(Vector left, Vector right, float factor, Vector& leftSum, Vector& rightSum)
{
    leftSum = hn::MulAdd(left, hn::Set(Capped(), factor), leftSum);
    rightSum = hn::MulAdd(right, hn::Set(Capped(), factor), rightSum);
}

HWY_INLINE void addSquares(Vector left, Vector right, Vector& leftSum, Vector& rightSum)
{
    leftSum = hn::MulAdd(left, left, leftSum);
    rightSum = hn::MulAdd(right, right, rightSum);
}

/// Adds the squares of a strip's products with two vectors of points, four of its columns at a time.
HWY_INLINE void addStrip(const float* centred, const Matrix& strip, Vector& leftSum, Vector& rightSum)
{
    const Capped tag;
    const std::size_t width = strip.columns();
    for (std::size_t column = 0; column < width; column += 4) {
        const std::size_t last = std::min<std::size_t>(width - 1 - column, 3);
        const std::size_t depth = strip.rows() - width + column + last + 1;
        Vector left0 = hn::Zero(tag), left1 = left0, left2 = left0, left3 = left0;
        Vector right0 = left0, right1 = left0, right2 = left0, right3 = left0;
        const float* point = centred;
        for (std::size_t row = 0; row < depth; ++row, point += 2 * hn::Lanes(tag)) {
            const float* factors = &strip.row(row)[column];
            const Vector left = hn::Load(tag, point);
            const Vector right = hn::Load(tag, point + hn::Lanes(tag));
            addTerm(left, right, factors[0], left0, right0);
            addTerm(left, right, factors[std::min<std::size_t>(last, 1)], left1, right1);
            addTerm(left, right, factors[std::min<std::size_t>(last, 2)], left2, right2);
            addTerm(left, right, factors[last], left3, right3);
        }
        addSquares(left0, right0, leftSum, rightSum);
        if (last >= 1)
            addSquares(left1, right1, leftSum, rightSum);
        if (last >= 2)
            addSquares(left2, right2, leftSum, rightSum);
        if (last >= 3)
            addSquares(left3, right3, leftSum, rightSum);
    }
}

void whitenedLengths(const Matrix& lanes, const float* mean, std::span<const Matrix> strips, float* lengths)
{
    const Capped tag;
    const std::size_t count = hn::Lanes(tag);
    const auto centred = hwy::AllocateAligned<float>(2 * count * lanes.rows());
    if (!centred)
        throw std::bad_alloc();
    for (std::size_t first = 0; first < lanes.columns(); first += 2 * count) {
        // Subtracting first keeps the digits that a narrow component needs.
        for (std::size_t axis = 0; axis < lanes.rows(); ++axis) {
            for (const std::size_t half : {std::size_t{0}, count}) {
                hn::Store(hn::Sub(hn::LoadU(tag, &lanes.row(axis)[first + half]), hn::Set(tag, mean[axis])),
                          tag, &centred[2 * count * axis + half]);
            }
        }
        Vector left = hn::Zero(tag);
        Vector right = left;
        for (const Matrix& strip : strips)
            addStrip(centred.get(), strip, left, right);
        hn::StoreU(left, tag, lengths + first);
        hn::StoreU(right, tag, lengths + first + count);
    }
}

} // namespace flowsieve::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace flowsieve {

HWY_EXPORT(smallest);
HWY_EXPORT(sumOfTerms);
HWY_EXPORT(whitenedLengths);

float smallestOf(std::span<const float> values)
{
    return HWY_DYNAMIC_DISPATCH(smallest)(values.data(), values.size());
}

float gaussianSum(std::span<const float> distances, const float* weights, float gamma, float nearest)
{
    return HWY_DYNAMIC_DISPATCH(sumOfTerms)(distances.data(), weights, distances.size(), gamma, nearest);
}

Matrix inLanes(const Matrix& tile)
{
    constexpr std::size_t twoVectors = 32;
    Matrix lanes(tile.columns(), (tile.rows() + twoVectors - 1) / twoVectors * twoVectors);
    for (std::size_t row = 0; row < tile.rows(); ++row) {
        for (std::size_t axis = 0; axis < tile.columns(); ++axis)
            lanes.row(axis)[row] = tile.row(row)[axis];
    }
    return lanes;
}

void squaredWhitenedLengths(const Matrix& lanes, std::span<const float> mean, std::span<const Matrix> strips,
                            std::span<float> lengths)
{
    HWY_DYNAMIC_DISPATCH(whitenedLengths)(lanes, mean.data(), strips, lengths.data());
}

} // namespace flowsieve
#endif
