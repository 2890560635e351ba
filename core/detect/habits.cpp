// The two kinds of HabitForest, as scorers.
#include "core/detect/habit_forest.h"

namespace flowsieve {

namespace {

FittedScorer fitHabits(const TrainingSet& training, Task& task)
{
    Random random(training.seed);
    return {std::make_unique<HabitForest>(HabitForest::ofHabits(training.features, random, task.part(1)))};
}

FittedScorer fitNorms(const TrainingSet& training, Task& task)
{
    Random random(training.seed);
    return {std::make_unique<HabitForest>(
        HabitForest::ofNorms(training.features, training.confirmed, random, task.part(1)))};
}

} // namespace

ScorerKind habitsKind()
{
    return {
        .name = "habits",
        .title = TR_NOOP("Broken habits"),
        .help = TR_NOOP("Flags rows that differ in a field where the rows most like them all agree."),
        .regime = Regime::BenignOnly,
        .space = Space::Raw,
        .cost = 2,
        .fit = fitHabits,
        .load = HabitForest::load,
    };
}

ScorerKind normsKind()
{
    return {
        .name = "norms",
        .title = TR_NOOP("Broken norms"),
        .help = TR_NOOP("Like broken habits, but does not learn from the strangest 2% of the training rows."),
        .regime = Regime::BenignOnly,
        .space = Space::Raw,
        .cost = 2,
        .fit = fitNorms,
        .load = HabitForest::load,
    };
}

} // namespace flowsieve
