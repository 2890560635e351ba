// One layer while it trains. Its backward pass is written out, which is several times faster than autograd.
#pragma once

#include "core/network/trainer/interface.h"
#include "core/network/trainer/passes.h"

#include <ATen/core/Tensor.h>
#include <ATen/ops/mm.h>
#include <ATen/ops/zeros.h>

#include <vector>

namespace flowsieve::trainer {

template <typename Real>
at::Tensor makeTensor(std::size_t rows, std::size_t columns)
{
    return at::zeros({static_cast<std::int64_t>(rows), static_cast<std::int64_t>(columns)},
                     std::is_same_v<Real, float> ? at::kFloat : at::kBFloat16);
}

template <typename Real>
Real* valuesOf(const at::Tensor& tensor)
{
    return static_cast<Real*>(tensor.data_ptr());
}

/// An array that is being learnt, with Adam's moments.
class Learnt
{
public:
    Learnt(float* values, std::size_t count)
        : m_values(values)
        , m_means(values ? count : 0)
        , m_squares(m_means.size())
    {}

    template <typename Real>
    void update(AdamStep step, const Real* gradients)
    {
        descend(step, m_values, gradients, m_means.data(), m_squares.data(), m_means.size());
    }

private:
    float* m_values;
    std::vector<float> m_means;
    std::vector<float> m_squares;
};

/// The inputs that are 1, `perRow` for each row of a batch. Only the first layer has any.
struct HotInputs
{
    const std::uint32_t* inputs = nullptr;
    std::size_t perRow = 0;
};

template <typename Real>
class Layer
{
public:
    /// The first `denseInputs` go through matrix products. The rest are one-hot: their weights are looked up.
    Layer(const FlowsieveLayer& layer, std::size_t denseInputs)
        : m_layer(layer)
        , m_denseInputs(denseInputs)
        , m_zeros(layer.outputs, 0)
        , m_ones(layer.outputs, 1)
        , m_weights(makeTensor<Real>(denseInputs, layer.outputs))
        , m_weightGradients(makeTensor<Real>(denseInputs, layer.outputs))
        , m_hotGradients((layer.inputs - denseInputs) * layer.outputs)
        , m_biasGradients(layer.outputs)
        , m_slopeGradients(layer.outputs)
        , m_learntWeights(layer.weights, denseInputs * layer.outputs)
        , m_learntHot(layer.weights + denseInputs * layer.outputs, m_hotGradients.size())
        , m_learntBiases(layer.biases, layer.outputs)
        , m_learntSlopes(layer.slopes, layer.outputs)
    {
        copyWeights();
    }

    const at::Tensor& outputs() const { return m_outputs; }

    /// Where the loss's gradient by the outputs is to be put before backward().
    at::Tensor& deltas() { return m_deltas; }

    void forward(const at::Tensor& inputs, HotInputs hot)
    {
        const std::size_t rows = inputs.size(0);
        const std::size_t width = m_layer.outputs;
        for (at::Tensor* buffer : {&m_sums, &m_outputs, &m_deltas}) {
            if (!buffer->defined())
                *buffer = makeTensor<Real>(rows, width);
            buffer->resize_({inputs.size(0), m_weights.size(1)});
        }
        at::mm_out(m_sums, inputs, m_weights);

        const float* biases = m_layer.biases ? m_layer.biases : m_zeros.data();
        if (hot.perRow > 0)
            biases = addHotWeights(biases, hot, rows);
        activate(valuesOf<Real>(m_sums), valuesOf<Real>(m_outputs), biases, hot.perRow > 0 ? width : 0,
                 slopes(), rows, width);
    }

    /// Takes the gradients, and passes the deltas on to the layer before, if there is one.
    void backward(const at::Tensor& inputs, HotInputs hot, Layer* before)
    {
        const std::size_t rows = inputs.size(0);
        const std::size_t width = m_layer.outputs;
        for (std::vector<float>* gradients : {&m_hotGradients, &m_biasGradients, &m_slopeGradients})
            std::fill(gradients->begin(), gradients->end(), 0.0F);

        Real* deltas = valuesOf<Real>(m_deltas);
        deactivate(deltas, valuesOf<Real>(m_sums), slopes(), m_biasGradients.data(), m_slopeGradients.data(),
                   rows, width);
        at::mm_out(m_weightGradients, inputs.t(), m_deltas);
        for (std::size_t index = 0; index < rows * hot.perRow; ++index)
            addTo(&m_hotGradients[(hot.inputs[index] - m_denseInputs) * width],
                  deltas + index / hot.perRow * width, width);
        if (before)
            at::mm_out(before->m_deltas, m_deltas, m_weights.t());
    }

    void update(AdamStep step)
    {
        m_learntWeights.update(step, valuesOf<Real>(m_weightGradients));
        m_learntHot.update(step, m_hotGradients.data());
        m_learntBiases.update(step, m_biasGradients.data());
        m_learntSlopes.update(step, m_slopeGradients.data());
        copyWeights();
    }

private:
    /// A linear layer is a PReLU whose slopes stay 1.
    const float* slopes() const { return m_layer.slopes ? m_layer.slopes : m_ones.data(); }

    void copyWeights()
    {
        convert(m_layer.weights, valuesOf<Real>(m_weights), m_denseInputs * m_layer.outputs);
    }

    /// For each row, the biases plus the weights of its hot inputs.
    const float* addHotWeights(const float* biases, HotInputs hot, std::size_t rows)
    {
        const std::size_t width = m_layer.outputs;
        m_rowBiases.resize(rows * width);
        for (std::size_t row = 0; row < rows; ++row) {
            float* sums = &m_rowBiases[row * width];
            std::copy_n(biases, width, sums);
            for (std::size_t index = 0; index < hot.perRow; ++index)
                addTo(sums, m_layer.weights + hot.inputs[row * hot.perRow + index] * width, width);
        }
        return m_rowBiases.data();
    }

    FlowsieveLayer m_layer;
    std::size_t m_denseInputs;
    std::vector<float> m_zeros;
    std::vector<float> m_ones;
    std::vector<float> m_rowBiases;

    at::Tensor m_weights; ///< The dense weights in the products' precision.
    at::Tensor m_sums;
    at::Tensor m_outputs;
    at::Tensor m_deltas;

    at::Tensor m_weightGradients;
    std::vector<float> m_hotGradients;
    std::vector<float> m_biasGradients;
    std::vector<float> m_slopeGradients;

    Learnt m_learntWeights;
    Learnt m_learntHot;
    Learnt m_learntBiases;
    Learnt m_learntSlopes;
};

} // namespace flowsieve::trainer
