#include "core/numeric/gaussian_kernel.h"

#include <algorithm>
#include <cmath>
#include <limits>

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numeric/gaussian_kernel.cpp"
#include <hwy/foreach_target.h>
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
    for (; index + hn::Lanes(tag) <= count; index += hn::Lanes(tag)) {
        const auto closeness = hn::Sub(hn::Set(tag, nearest), hn::LoadU(tag, distances + index));
        const auto exponent = hn::Max(hn::Mul(closeness, hn::Set(tag, gamma)), hn::Set(tag, lowestExponent));
        lanes = hn::MulAdd(hn::Exp(tag, exponent), hn::LoadU(tag, weights + index), lanes);
    }
    float sum = hn::GetLane(hn::SumOfLanes(tag, lanes));
    for (; index < count; ++index)
        sum += weights[index] * std::exp(std::max(gamma * (nearest - distances[index]), lowestExponent));
    return sum;
}

} // namespace flowsieve::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace flowsieve {

HWY_EXPORT(smallest);
HWY_EXPORT(sumOfTerms);

float smallestOf(std::span<const float> values)
{
    return HWY_DYNAMIC_DISPATCH(smallest)(values.data(), values.size());
}

float gaussianSum(std::span<const float> distances, const float* weights, float gamma, float nearest)
{
    return HWY_DYNAMIC_DISPATCH(sumOfTerms)(distances.data(), weights, distances.size(), gamma, nearest);
}

} // namespace flowsieve
#endif
