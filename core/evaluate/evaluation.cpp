#include "core/evaluate/evaluation.h"

#include "core/base/parallel.h"
#include "core/features/row_hashes.h"
#include "core/model/kept_model.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace flowsieve {

namespace {

TestedRows testedRowsOf(const Table& table, std::span<const Fold> folds)
{
    constexpr std::uint8_t untested = 255;
    static_assert(parameter::folds.maximum < untested);
    std::vector<std::uint8_t> foldOf(table.rowCount(), untested);
    for (std::size_t index = 0; index < folds.size(); ++index) {
        for (const Row row : folds[index].test)
            foldOf[row] = static_cast<std::uint8_t>(index);
    }
    TestedRows tested{.foldCount = folds.size()};
    for (Row row = 0; row < table.rowCount(); ++row) {
        if (foldOf[row] != untested) {
            tested.rows.push_back(row);
            tested.folds.push_back(foldOf[row]);
            tested.labels.push_back(table.labels[row]);
        }
    }
    tested.classes = table.classes.select(tested.rows);
    return tested;
}

DetectorResult resultOf(const Detector& detector, const Evaluation& evaluation,
                        std::span<const FoldOutcome> outcomes, StageCache& cache)
{
    DetectorResult result{detector};
    std::vector<std::vector<float>> byFold(outcomes.size());
    double scoreSeconds = 0;
    std::vector<std::size_t> repeated(outcomes.size());
    for (std::size_t fold = 0; fold < outcomes.size(); ++fold) {
        QStringList memberKeys;
        std::set<double> autoencoders; // members that share one report the same time for it
        std::vector<Baseline> baselines;
        std::vector<std::vector<float>> rawScores;
        for (const Member& member : detector.members) {
            const MemberOutcome& outcome = outcomes[fold].members.at(member.name());
            baselines.push_back(outcome.baseline);
            rawScores.push_back(outcome.rawScores);
            result.chosen.add(outcome.chosen);
            result.fitSeconds += outcome.fitSeconds;
            if (autoencoders.insert(outcome.autoencoderSeconds).second)
                result.fitSeconds += outcome.autoencoderSeconds;
            scoreSeconds += outcome.scoreSeconds;
            repeated[fold] = std::max(repeated[fold], outcomes[fold].repeatedRows.at(member.regime));
            memberKeys.append(outcomes[fold].memberKeys.at(member.name()));
        }
        const Combination combination(detector, baselines, evaluation.settings);
        byFold[fold] = combination.apply(rawScores);
        if (fold == 0)
            result.promise = combination.promise();
        Model outline{evaluation.settings, {}, combination};
        outline.settings.detectors = {detector};
        const QString& normalKey = outcomes[fold].normalKeys.at(detector.members.front().name());
        result.modelKeys.append(keepModel(cache, outline, memberKeys, normalKey));
    }

    std::vector<std::size_t> taken(outcomes.size());
    result.scores.reserve(evaluation.tested.size());
    for (const std::uint8_t fold : evaluation.tested.folds)
        result.scores.push_back(byFold[fold][taken[fold]++]);
    const auto tested = static_cast<double>(result.scores.size());
    result.rowsPerSecond = tested / std::max(scoreSeconds, 1e-9);
    result.repeatedShare = std::accumulate(repeated.begin(), repeated.end(), 0.0) / tested;
    return result;
}

void noteDriftOnSecondSet(Evaluation& evaluation, const Table& training, const Rows& trainingRows,
                          const Table& test)
{
    const Rows benign = training.rowsLabelled(Label::Benign, trainingRows);
    Drift drift(training, benign.empty() ? trainingRows : benign, featureFields(training));
    drift.observe(test, evaluation.tested.rows, evaluation.detectors.front().scores);
    evaluation.notes = drift.notes(evaluation.settings.falseAlarms()) + evaluation.notes;
}

void noteFloodsOfAlarms(Evaluation& evaluation)
{
    QStringList flooding;
    for (const DetectorResult& result : evaluation.detectors) {
        if (tally(evaluation.tested, result.scores, 0).overall.flaggedShare(Label::Benign) > 0.5)
            flooding.append(result.detector.name());
    }
    if (!flooding.isEmpty()) {
        evaluation.notes
            << Tr::tr("Most benign rows are flagged by %1. The training rows may be too few, or unlike "
                      "the tested ones, or the settings too tight.")
                   .arg(flooding.join(u", "));
    }
}

} // namespace

Measures Evaluation::measures(const DetectorResult& result, float threshold) const
{
    Measures all = tally(tested, result.scores, threshold).measures;
    all.insert(result.ranking.measures.begin(), result.ranking.measures.end());
    return all;
}

void Evaluation::rankDetectors(int threads)
{
    parallelFor(detectors.size(), threads, [this](std::size_t index) {
        detectors[index].ranking = rank(tested, detectors[index].scores);
    });
}

Evaluation evaluate(const Experiment& experiment, const Settings& settings, StageCache& cache, Task& task)
{
    settings.check();
    Evaluation evaluation{withLayersFor(experiment.training, settings)};

    const std::vector<Field> features = featureFields(experiment.training);
    const HashedTable training(experiment.training, features);
    std::optional<HashedTable> second;
    std::vector<Fold> folds;
    if (experiment.test) {
        // A file with other columns is refused now, not after the training.
        Encoding::fit(training.table, {}).encode(*experiment.test, {});
        second.emplace(*experiment.test, features);
        folds.push_back({rowsMatching(training.table, settings.trainIf),
                         rowsMatching(*experiment.test, settings.testIf)});
    } else {
        folds = makeFolds(training, settings);
        evaluation.notes = notesOnFolds(training, settings, folds);
    }

    // Folds over a large table take much memory each, and are mostly scoring, which every core can share.
    constexpr std::size_t largeTable = 500'000;
    const bool isLarge = training.table.rowCount() >= largeTable;
    SharedClock clock;
    const FoldInputs inputs{training,
                            second ? *second : training,
                            evaluation.settings,
                            cache,
                            clock,
                            folds.size() == 1 || isLarge ? experiment.threads : 1};
    std::vector<FoldOutcome> outcomes(folds.size());
    const auto run = [&](std::size_t index) {
        Task part = task.part(1 / static_cast<double>(folds.size()));
        part.setCurve(static_cast<int>(index));
        outcomes[index] = runFold(inputs, folds[index], index, part);
    };
    parallelFor(folds.size(), experiment.threads, run, isLarge ? Crowding::Never : Crowding::IfQuicker);

    evaluation.tested = testedRowsOf(inputs.test.table, folds);
    evaluation.projection = std::move(outcomes.front().projection);
    SuspectRows suspects;
    for (FoldOutcome& outcome : outcomes) {
        suspects.add(outcome.suspects);
        evaluation.timings.add(outcome.timings);
        evaluation.losses.push_back(std::move(outcome.losses));
        for (const auto& [name, member] : outcome.members)
            evaluation.notes += member.notes;
    }
    evaluation.suspects = groupSuspects(training.table, suspects);
    evaluation.notes = burstNotes(evaluation.suspects, settings) + evaluation.notes;
    for (const Detector& detector : settings.detectors) {
        evaluation.detectors.push_back(resultOf(detector, evaluation, outcomes, cache));
        evaluation.detectors.back().regime = detector.regime(training.isLabelled);
        evaluation.notes = budgetNotes(evaluation.detectors.back().promise) + evaluation.notes;
    }
    evaluation.notes.removeDuplicates();
    if (experiment.test)
        noteDriftOnSecondSet(evaluation, training.table, folds.front().training, *experiment.test);
    evaluation.rankDetectors(experiment.threads);
    noteFloodsOfAlarms(evaluation);
    return evaluation;
}

Evaluation evaluateScores(const Model& model, const Table& table, std::vector<float> scores, double seconds)
{
    const Fold everything{{}, indices(table.rowCount())};
    Evaluation evaluation{model.settings, testedRowsOf(table, {&everything, 1})};
    DetectorResult result{model.detector(), model.detector().regime(model.provenance.labelled),
                          std::move(scores)};
    evaluation.timings.seconds["score"] = seconds;
    result.rowsPerSecond = static_cast<double>(table.rowCount()) / seconds;
    result.promise = model.combination.promise();
    result.chosen = model.provenance.chosen;
    Drift drift = model.drift;
    drift.observe(table, evaluation.tested.rows, result.scores);
    evaluation.notes = drift.notes(model.expectedFalseAlarms());
    evaluation.detectors.push_back(std::move(result));
    evaluation.rankDetectors(1);
    noteFloodsOfAlarms(evaluation);
    return evaluation;
}

} // namespace flowsieve
