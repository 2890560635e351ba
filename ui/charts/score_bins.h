// Counts scores into the bins of a histogram. It touches no widget, so a worker thread can call it.
#pragma once

#include <QtGlobal>

#include <span>
#include <vector>

namespace flowsieve {

struct ScoreGroups
{
    std::span<const float> benign;
    std::span<const float> attack;
    std::span<const float> unlabelled;
};

/// Equal bins from `low` to `high`. The first and the last also hold all that lies beyond them.
struct ScoreBins
{
    double low = -1;
    double high = 1;
    std::vector<qint64> benign; ///< One count for each bin, in all three.
    std::vector<qint64> attack;
    std::vector<qint64> unlabelled;

    int count() const { return int(benign.size()); }
    double edge(int bin) const { return low + (high - low) * bin / count(); }
};

/// The range shows the bulk of each group, and has 0 on an edge between two bins. It leaves the ordinary
/// traffic room to be seen however far off the attacks are. NaNs are not counted.
ScoreBins binScores(const ScoreGroups& scores);

} // namespace flowsieve
