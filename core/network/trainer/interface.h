// The C interface of the module that trains networks with LibTorch: arrays in, weights out.
#pragma once

#include <cstddef>
#include <cstdint>

extern "C" {

/// A dense layer. Training changes the three arrays in place.
struct FlowsieveLayer
{
    std::size_t inputs;
    std::size_t outputs;
    float* weights; ///< inputs × outputs, by rows.
    float* biases;  ///< Null for none.
    float* slopes;  ///< PReLU's, one per output. Null for a linear layer.
};

struct FlowsieveTraining
{
    // Each row is `numberCount` numbers, followed by zeros but for its `hotCount` inputs that are 1.
    std::size_t rows;
    std::size_t numberCount;
    std::size_t hotCount;
    const float* numbers;
    const std::uint32_t* hot;

    std::size_t layerCount;
    const FlowsieveLayer* layers;

    /// The loss is the mean squared difference between the output and this point, or the input if it is null.
    const float* target;

    int epochs;
    std::size_t batch;
    float learningRate;
    std::uint64_t seed;
    bool allowBfloat16; ///< For the products, where the processor has it. Weights stay in float.

    void* context;
    /// Called after every step; training stops if it returns false.
    bool (*onStep)(void* context, int epoch, std::size_t rowsDone, double meanLoss);
    void (*onFailure)(void* context, const char* message);
};

/// Minimises the loss with Adam, on the calling thread. Several threads may train at once.
__attribute__((visibility("default"))) void flowsieveTrain(const FlowsieveTraining* training);
}
