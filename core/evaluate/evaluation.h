// Scores rows with detectors that were not trained on them. Scores are kept; flags and figures are derived.
#pragma once

#include "core/evaluate/fold_run.h"
#include "core/evaluate/ranking.h"
#include "core/evaluate/tally.h"
#include "core/model/model.h"

namespace flowsieve {

struct DetectorResult
{
    Detector detector;
    Regime regime = Regime::BenignOnly;
    std::vector<float> scores; ///< One for each tested row. The trained threshold is 0.
    Ranking ranking;
    double fitSeconds = 0; ///< For all folds, with the autoencoder's if it needs one.
    double rowsPerSecond = 0;

    // Only a self-tuning detector has these.
    std::optional<Promise> promise;
    Choices chosen;

    /// The share of tested rows that are the same as a row that it was trained on, if that is known.
    std::optional<double> repeatedShare;
    QStringList modelKeys; ///< For each fold, what keptModel() finds its model by.
};

/// The measures of each detector at one point of a sweep.
struct SweepPoint
{
    std::vector<double> values; ///< One for each axis.
    std::vector<Measures> measures;
};

struct Evaluation
{
    Settings settings; ///< With the layers that were used.
    TestedRows tested;
    std::vector<DetectorResult> detectors;

    QStringList notes;
    std::vector<Suspect> suspects; ///< Among the training rows of any fold.
    Timings timings;
    std::vector<std::vector<float>> losses; ///< For each fold.
    std::vector<ProjectedRow> projection;
    std::vector<SweepPoint> sweep; ///< The last axis changes fastest.

    /// Every measure of a detector, at a threshold.
    Measures measures(const DetectorResult& result, float threshold = 0) const;

    /// Works out each detector's ranking from its scores.
    void rankDetectors(int threads);
};

/// What to train on, and what to test on.
struct Experiment
{
    const Table& training;
    const Table* test = nullptr; ///< If null, `training` is split as the settings say.
    int threads = 0;             ///< 0: every core. The result does not depend on it.
};

/// At the settings' own values; see also evaluateWithSweep().
Evaluation evaluate(const Experiment& experiment, const Settings& settings, StageCache& cache, Task& task);

/// The result of a model that is already trained, from the scores that it gave all of a table in `seconds`.
Evaluation evaluateScores(const Model& model, const Table& table, std::vector<float> scores, double seconds);

} // namespace flowsieve
