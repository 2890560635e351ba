// Trains a network, by way of the module that holds LibTorch.
#pragma once

#include "core/base/parameter.h"
#include "core/base/task.h"
#include "core/base/tr.h"
#include "core/network/network.h"
#include "core/network/trainer/interface.h"

namespace flowsieve {

namespace parameter {

inline constexpr Parameter epochs{"epochs",
                                  TR_NOOP("Epochs"),
                                  TR_NOOP("Passes over the training rows. Fewer are faster and rougher."),
                                  Parameter::Whole,
                                  200,
                                  1,
                                  100'000};
inline constexpr Parameter batch{
    "batch", TR_NOOP("Batch size"), TR_NOOP("Rows in each training step."), Parameter::Whole, 256, 1, 16'384};
inline constexpr Parameter learningRate{"learning-rate",
                                        TR_NOOP("Learning rate"),
                                        TR_NOOP("Adam's step size. Lower it if the loss jumps about."),
                                        Parameter::Positive,
                                        0.001,
                                        0,
                                        1};

} // namespace parameter

struct TrainingPlan
{
    int epochs = 0;
    std::size_t batch = 0;
    double learningRate = 0;
    std::uint64_t seed = 0;
    bool allowBfloat16 = true;
    bool reportsLoss = true; ///< Whether each epoch adds a point to the task's loss curve.

    /// Asked after each epoch, with the network as it then stands, whether training should stop early.
    std::function<bool(const Network&)> hasSettled;

    static TrainingPlan from(const ParameterValues& values, std::uint64_t seed);
};

/// The layers as the module takes them.
std::vector<FlowsieveLayer> viewOfLayers(Network& network);

/// Minimises the mean squared difference between the outputs and `target`, or the inputs if that is empty.
/// Returns the loss of each epoch.
std::vector<float> train(Network& network, const FeatureRows& features, std::span<const float> target,
                         const TrainingPlan& plan, Task& task);

} // namespace flowsieve
