// What LibTorch's own operators and autograd make of a network.
#pragma once

#include "core/network/trainer/interface.h"

#include <vector>

namespace flowsieve::test {

/// `inputs` is dense, row after row.
std::vector<float> torchForward(const std::vector<FlowsieveLayer>& layers, std::vector<float> inputs);

/// Takes steps of Adam on all rows at once, changing the layers in place, and returns each step's loss.
/// An empty target means the inputs.
std::vector<float> torchTrain(const std::vector<FlowsieveLayer>& layers, std::vector<float> inputs,
                              std::vector<float> target, int steps, double rate);

} // namespace flowsieve::test
