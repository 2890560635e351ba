#include "core/network/network.h"

#include "core/numeric/cbor.h"
#include "core/numeric/vectorised.h"

#include <algorithm>
#include <cmath>

namespace flowsieve {

namespace {

/// Adds the weights of each row's one-hot inputs.
FLOWSIEVE_VECTORISED void addHotInputs(const FeatureRows& tile, const Matrix& weights, Matrix& sums)
{
    const std::size_t width = sums.columns();
    for (std::size_t row = 0; row < tile.rows(); ++row) {
        float* __restrict sum = sums.row(row).data();
        for (const std::uint32_t input : tile.hotOf(row)) {
            const float* weight = weights.row(input).data();
            for (std::size_t index = 0; index < width; ++index)
                sum[index] += weight[index];
        }
    }
}

FLOWSIEVE_VECTORISED void activate(const Layer& layer, Matrix& sums)
{
    const std::span<const float> biases = layer.biases;
    const std::span<const float> slopes = layer.slopes;
    for (std::size_t row = 0; row < sums.rows(); ++row) {
        float* __restrict sum = sums.row(row).data();
        for (std::size_t index = 0; index < biases.size(); ++index)
            sum[index] += biases[index];
        for (std::size_t index = 0; index < slopes.size(); ++index) {
            const float value = sum[index];
            sum[index] = std::max(value, 0.0F) + slopes[index] * std::min(value, 0.0F);
        }
    }
}

Matrix passThrough(std::span<const Layer> layers, Matrix values)
{
    Matrix sums;
    for (const Layer& layer : layers) {
        multiply(values, layer.weights, sums);
        activate(layer, sums);
        std::swap(values, sums);
    }
    return values;
}

void fillUniform(std::span<float> values, double bound, Random& random)
{
    std::uniform_real_distribution<double> draw(-bound, bound);
    std::ranges::generate(values, [&] { return static_cast<float>(draw(random)); });
}

} // namespace

Network Network::random(std::span<const std::size_t> widths, Biases biases, Random& random)
{
    Network network;
    for (std::size_t index = 1; index < widths.size(); ++index) {
        const std::size_t inputs = widths[index - 1];
        const std::size_t outputs = widths[index];
        Layer layer{Matrix(inputs, outputs), std::vector<float>(biases == Biases::With ? outputs : 0),
                    std::vector<float>(outputs)};
        fillUniform(layer.weights.values(), std::sqrt(6 / static_cast<double>(inputs + outputs)), random);
        fillUniform(layer.biases, 1 / std::sqrt(inputs), random);
        network.layers.push_back(std::move(layer));
    }
    return network;
}

Matrix Network::forward(const FeatureRows& tile) const
{
    const Layer& first = layers.front();
    Matrix sums;
    multiply(tile.numbers, first.weights, sums);
    addHotInputs(tile, first.weights, sums);
    activate(first, sums);
    return passThrough(std::span(layers).subspan(1), std::move(sums));
}

Matrix Network::forward(const Matrix& tile) const
{
    return passThrough(layers, tile);
}

Matrix Network::outputsOf(const FeatureRows& features) const
{
    Matrix all(features.rows(), outputs());
    for (const TileRange& tile : tilesOf(features.rows())) {
        const Matrix values = forward(features.select(tile.padded()));
        std::ranges::copy(values.values().first(tile.size * outputs()), all.row(tile.first).data());
    }
    return all;
}

QCborArray Network::save() const
{
    QCborArray saved;
    for (const Layer& layer : layers) {
        saved.append(QCborMap{{"weights", toCbor(layer.weights)},
                              {"biases", toCbor(layer.biases)},
                              {"slopes", toCbor(layer.slopes)}});
    }
    return saved;
}

Network Network::load(const QCborValue& saved, std::size_t inputs)
{
    Network network;
    for (const QCborValue savedLayer : saved.toArray()) {
        Layer layer{matrixFrom(savedLayer["weights"]), floatsFrom(savedLayer["biases"]),
                    floatsFrom(savedLayer["slopes"])};
        const std::size_t outputs = layer.weights.columns();
        expectIntact(layer.weights.rows() == std::exchange(inputs, outputs));
        expectIntact(layer.biases.empty() || layer.biases.size() == outputs);
        expectIntact(layer.slopes.empty() || layer.slopes.size() == outputs);
        network.layers.push_back(std::move(layer));
    }
    expectIntact(!network.layers.empty());
    return network;
}

} // namespace flowsieve
