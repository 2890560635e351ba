// A stack of dense layers with PReLU, and its forward pass. Scoring needs no LibTorch.
#pragma once

#include "core/base/random.h"
#include "core/features/feature_rows.h"

#include <QCborArray>

namespace flowsieve {

struct Layer
{
    Matrix weights;            ///< Inputs × outputs.
    std::vector<float> biases; ///< Empty for none.
    std::vector<float> slopes; ///< PReLU's, one per output. Empty for a linear layer.
};

enum class Biases { With, Without };

struct Network
{
    std::vector<Layer> layers;

    /// Untrained, with Xavier-uniform weights and slopes of 0. `widths` starts with the inputs.
    static Network random(std::span<const std::size_t> widths, Biases biases, Random& random);

    std::size_t outputs() const { return layers.back().weights.columns(); }

    // Both take one tile.
    Matrix forward(const FeatureRows& tile) const;
    Matrix forward(const Matrix& tile) const;

    /// The outputs for any number of rows, tile by tile.
    Matrix outputsOf(const FeatureRows& features) const;

    QCborArray save() const;
    static Network load(const QCborValue& saved, std::size_t inputs);
};

} // namespace flowsieve
