#include "core/evaluate/sweep.h"

#include <algorithm>

namespace flowsieve {

namespace {

std::vector<SweepPoint> gridOf(std::span<const SweepAxis> axes)
{
    std::vector<SweepPoint> grid(1);
    for (const SweepAxis& axis : axes) {
        std::vector<SweepPoint> finer;
        for (const SweepPoint& point : grid) {
            for (const double value : axis.values)
                finer.emplace_back(point).values.push_back(value);
        }
        grid = std::move(finer);
    }
    return grid;
}

/// The work at a point, roughly, as a share of the work of a whole run.
double costOfPoint(std::span<const SweepAxis> axes)
{
    double cost = 0.002;
    for (const SweepAxis& axis : axes) {
        if (axis.parameter != &parameter::percentile && axis.parameter != &parameter::falseAlarms)
            cost = std::max(cost, std::ranges::count(scorerParameters(), axis.parameter) > 0 ? 0.1 : 1);
    }
    return cost;
}

} // namespace

Settings settingsAt(Settings settings, const SweepPoint& point)
{
    for (std::size_t axis = 0; axis < point.values.size(); ++axis)
        settings.set(*settings.sweep[axis].parameter, point.values[axis]);
    settings.sweep.clear();
    return settings;
}

Evaluation evaluateWithSweep(const Experiment& experiment, const Settings& settings, StageCache& cache,
                             Task& task)
{
    if (settings.sweep.empty())
        return evaluate(experiment, settings, cache, task);

    settings.check();
    std::vector<SweepPoint> grid = gridOf(settings.sweep);
    const double pointCost = costOfPoint(settings.sweep);
    const double total = 1 + pointCost * static_cast<double>(grid.size());
    const auto evaluatePart = [&](const Settings& at, double cost) {
        Task part = task.part(cost / total);
        return evaluate(experiment, at, cache, part);
    };

    Evaluation evaluation = evaluatePart(settings, 1);
    for (SweepPoint& point : grid) {
        const Evaluation atPoint = evaluatePart(settingsAt(evaluation.settings, point), pointCost);
        for (const DetectorResult& result : atPoint.detectors)
            point.measures.push_back(atPoint.measures(result));
        evaluation.timings.add(atPoint.timings);
    }
    evaluation.sweep = std::move(grid);
    return evaluation;
}

} // namespace flowsieve
