// Settings and models that take a moment to train.
#pragma once

#include "core/model/model.h"

namespace flowsieve::test {

inline Settings quickSettings(const QStringList& detectors)
{
    Settings settings{Settings::parseDetectors(detectors), {{12, 6}}};
    settings.values.set(parameter::epochs, 16);
    settings.values.set(parameter::batch, 32);
    settings.values.set(parameter::learningRate, 0.005);
    settings.values.set(parameterNamed(u"components"), 3);
    return settings;
}

inline Model trainedModel(const Table& table, const Settings& settings)
{
    StageCache cache;
    Task task;
    return Model::train(table, settings, cache, task);
}

inline std::vector<float> scoresOf(const Model& model, const Table& table, int threads = 1)
{
    Task task;
    return model.score(table, threads, task);
}

} // namespace flowsieve::test
