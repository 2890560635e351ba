// The element-wise work of a training step, fused into few passes over memory.
// `Real` is what the matrix products read and write: float or bfloat16. Sums are always in float.
#pragma once

#include "core/numeric/vectorised.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>

namespace flowsieve::trainer {

/// The upper half of a float. Unlike c10::BFloat16, its conversions have no branch to stop vectorisation.
class Bfloat16
{
public:
    Bfloat16(float value)
    {
        std::uint32_t bits = 0;
        std::memcpy(&bits, &value, sizeof bits);
        m_bits = static_cast<std::uint16_t>((bits + 0x8000U) >> 16U);
    }

    operator float() const
    {
        const std::uint32_t bits = std::uint32_t{m_bits} << 16U;
        float value = 0;
        std::memcpy(&value, &bits, sizeof value);
        return value;
    }

private:
    std::uint16_t m_bits;
};

template <typename From, typename To>
FLOWSIEVE_VECTORISED void convert(const From* __restrict from, To* __restrict to, std::size_t count)
{
    for (std::size_t i = 0; i < count; ++i)
        to[i] = static_cast<float>(from[i]);
}

template <typename Real>
FLOWSIEVE_VECTORISED void addTo(float* __restrict sums, const Real* __restrict values, std::size_t count)
{
    for (std::size_t i = 0; i < count; ++i)
        sums[i] += values[i];
}

/// Adds the biases to a layer's `sums`, and writes their PReLU to `outputs`. Rows lie `biasStride` apart
/// in `biases`: 0 gives all of them the same.
template <typename Real>
FLOWSIEVE_VECTORISED void activate(Real* __restrict sums, Real* __restrict outputs,
                                   const float* __restrict biases, std::size_t biasStride,
                                   const float* __restrict slopes, std::size_t rows, std::size_t width)
{
    for (std::size_t row = 0; row < rows; ++row, sums += width, outputs += width, biases += biasStride) {
        for (std::size_t i = 0; i < width; ++i) {
            const float sum = sums[i] + biases[i];
            sums[i] = sum;
            outputs[i] = std::max(sum, 0.0F) + slopes[i] * std::min(sum, 0.0F);
        }
    }
}

/// Writes scale · (outputs - target) to `deltas`, and returns the sum of the squared differences.
template <typename Real>
FLOWSIEVE_VECTORISED float compare(const Real* __restrict outputs, const float* __restrict target,
                                   Real* __restrict deltas, float scale, std::size_t width)
{
    float squares = 0;
#pragma omp simd reduction(+ : squares)
    for (std::size_t i = 0; i < width; ++i) {
        const float difference = outputs[i] - target[i];
        squares += difference * difference;
    }
    for (std::size_t i = 0; i < width; ++i)
        deltas[i] = scale * (outputs[i] - target[i]);
    return squares;
}

/// Carries `deltas` back through the PReLU, and adds to the gradients of the biases and slopes.
template <typename Real>
FLOWSIEVE_VECTORISED void deactivate(Real* __restrict deltas, const Real* __restrict sums,
                                     const float* __restrict slopes, float* __restrict biasGradients,
                                     float* __restrict slopeGradients, std::size_t rows, std::size_t width)
{
    for (std::size_t row = 0; row < rows; ++row, deltas += width, sums += width) {
        for (std::size_t i = 0; i < width; ++i) {
            const float sum = sums[i];
            const float outer = deltas[i];
            const float sloped = outer * slopes[i];
            const float inner = sum > 0 ? outer : sloped;
            slopeGradients[i] += outer * std::min(sum, 0.0F);
            biasGradients[i] += inner;
            deltas[i] = inner;
        }
    }
}

/// One step of Adam (Kingma and Ba 2015), with PyTorch's defaults.
struct AdamStep
{
    static constexpr float beta1 = 0.9F;
    static constexpr float beta2 = 0.999F;
    static constexpr float epsilon = 1e-8F;

    AdamStep(float learningRate, double step)
        : rate(static_cast<float>(learningRate / (1 - std::pow(beta1, step))))
        , correction(static_cast<float>(1 / (1 - std::pow(beta2, step))))
    {}

    float rate;
    float correction;
};

template <typename Real>
FLOWSIEVE_VECTORISED void descend(AdamStep step, float* __restrict values, const Real* __restrict gradients,
                                  float* __restrict means, float* __restrict squares, std::size_t count)
{
    for (std::size_t i = 0; i < count; ++i) {
        const float gradient = gradients[i];
        means[i] += (1 - AdamStep::beta1) * (gradient - means[i]);
        squares[i] += (1 - AdamStep::beta2) * (gradient * gradient - squares[i]);
        values[i] -= step.rate * means[i] / (std::sqrt(squares[i] * step.correction) + AdamStep::epsilon);
    }
}

} // namespace flowsieve::trainer
