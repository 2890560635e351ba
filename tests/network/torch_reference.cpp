#include "tests/network/torch_reference.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/from_blob.h>
#include <ATen/ops/zeros_like.h>
#include <c10/core/GradMode.h>

#include <cmath>

namespace flowsieve::test {

namespace {

at::Tensor viewOf(float* values, std::size_t rows, std::size_t columns)
{
    return at::from_blob(values, {static_cast<std::int64_t>(rows), static_cast<std::int64_t>(columns)},
                         at::kFloat);
}

/// Three for each layer: weights, biases and slopes. Those that a layer lacks are undefined.
std::vector<at::Tensor> tensorsOf(const std::vector<FlowsieveLayer>& layers)
{
    std::vector<at::Tensor> tensors;
    for (const FlowsieveLayer& layer : layers) {
        tensors.push_back(viewOf(layer.weights, layer.inputs, layer.outputs).requires_grad_());
        for (float* values : {layer.biases, layer.slopes})
            tensors.push_back(values ? viewOf(values, 1, layer.outputs).requires_grad_() : at::Tensor());
    }
    return tensors;
}

at::Tensor forward(const std::vector<at::Tensor>& tensors, at::Tensor values)
{
    for (std::size_t index = 0; index < tensors.size(); index += 3) {
        values = values.mm(tensors[index]);
        if (tensors[index + 1].defined())
            values = values + tensors[index + 1];
        if (tensors[index + 2].defined())
            values = values.prelu(tensors[index + 2].flatten());
    }
    return values;
}

at::Tensor rowsOf(std::vector<float>& values, std::size_t width)
{
    return viewOf(values.data(), values.size() / width, width);
}

} // namespace

std::vector<float> torchForward(const std::vector<FlowsieveLayer>& layers, std::vector<float> inputs)
{
    const at::Tensor outputs = forward(tensorsOf(layers), rowsOf(inputs, layers.front().inputs)).contiguous();
    return {outputs.data_ptr<float>(), outputs.data_ptr<float>() + outputs.numel()};
}

std::vector<float> torchTrain(const std::vector<FlowsieveLayer>& layers, std::vector<float> inputs,
                              std::vector<float> target, int steps, double rate)
{
    const std::vector<at::Tensor> tensors = tensorsOf(layers);
    const at::Tensor rows = rowsOf(inputs, layers.front().inputs);
    const at::Tensor wanted = target.empty() ? rows : rowsOf(target, target.size());
    std::vector<at::Tensor> means(tensors.size());
    std::vector<at::Tensor> squares(tensors.size());
    std::vector<float> losses;
    for (int step = 1; step <= steps; ++step) {
        const at::Tensor loss = (forward(tensors, rows) - wanted).square().mean();
        loss.backward();
        losses.push_back(loss.item().toFloat());

        const c10::NoGradGuard withoutAutograd;
        for (std::size_t index = 0; index < tensors.size(); ++index) {
            if (!tensors[index].defined())
                continue;
            const at::Tensor& gradient = tensors[index].grad();
            if (step == 1)
                means[index] = squares[index] = at::zeros_like(gradient);
            means[index] = 0.9 * means[index] + 0.1 * gradient;
            squares[index] = 0.999 * squares[index] + 0.001 * gradient.square();
            tensors[index].sub_(rate * means[index] / (1 - std::pow(0.9, step))
                                / ((squares[index] / (1 - std::pow(0.999, step))).sqrt() + 1e-8));
            gradient.zero_();
        }
    }
    return losses;
}

} // namespace flowsieve::test
