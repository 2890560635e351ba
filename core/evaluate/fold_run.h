// Trains every member on one fold's training rows and scores its test rows, unless the cache has that
// already.
#pragma once

#include "core/evaluate/splits.h"

#include <QPointF>

namespace flowsieve {

/// All that an evaluation needs of a fitted member.
struct MemberOutcome
{
    std::vector<float> rawScores; ///< One for each test row.
    Baseline baseline;
    QStringList notes;
    double autoencoderSeconds = 0;
    double fitSeconds = 0;
    double scoreSeconds = 0;
    QJsonObject chosen;
};

/// A tested row's place in a flat picture of the latent space.
struct ProjectedRow
{
    Row row = 0;
    QPointF place;
};

struct FoldOutcome
{
    std::map<QString, MemberOutcome> members;   ///< By name.
    std::map<Regime, std::size_t> repeatedRows; ///< Test rows that equal a row which that regime trained on.
    std::vector<float> losses;                  ///< Of the autoencoder, if there is one.
    std::vector<ProjectedRow> projection;       ///< A sample of the test rows; for the first fold only.
    SuspectRows suspects;
    Timings timings;

    // Where the cache has what was fitted, by the name of a member. Only a detector's first has normal
    // traffic.
    std::map<QString, QString> memberKeys;
    std::map<QString, QString> normalKeys;
};

/// What all folds of an evaluation have in common.
struct FoldInputs
{
    const HashedTable& training;
    const HashedTable& test;
    const Settings& settings;
    StageCache& cache;
    SharedClock& clock;
    int scoringThreads;
};

FoldOutcome runFold(const FoldInputs& inputs, const Fold& fold, std::size_t index, Task& task);

} // namespace flowsieve
