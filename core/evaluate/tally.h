// Counts what a threshold flags. One pass over arrays in memory, quick enough to follow a drag.
#pragma once

#include "core/evaluate/measures.h"
#include "core/evaluate/tested_rows.h"

#include <array>

namespace flowsieve {

/// Rows by their label and flag.
class Confusion
{
public:
    void add(Label label, bool flagged) { ++m_counts[static_cast<std::size_t>(label)][flagged]; }

    qint64 count(Label label, bool flagged) const
    {
        return m_counts[static_cast<std::size_t>(label)][flagged];
    }
    qint64 count(Label label) const { return count(label, false) + count(label, true); }
    qint64 flagged() const;
    qint64 total() const;

    /// Recall for attacks, the false-alarm rate for benign rows. Nothing if there are no such rows.
    std::optional<double> flaggedShare(Label label) const;

    Confusion& operator+=(const Confusion& other);

private:
    std::array<std::array<qint64, 2>, 3> m_counts{};
};

struct Scorecard
{
    Confusion overall;
    Measures measures; ///< Those that depend on the threshold.
};

Scorecard tally(const TestedRows& tested, std::span<const float> scores, float threshold);

struct GroupTally
{
    QString name;
    Confusion confusion;
};

/// The counts for each class, file or category value, largest first. `groups` has one entry per tested row.
std::vector<GroupTally> breakDown(const TestedRows& tested, const TextCells& groups,
                                  std::span<const float> scores, float threshold);

/// The same for the classes that have attacks.
std::vector<GroupTally> attackClasses(const TestedRows& tested, std::span<const float> scores,
                                      float threshold);

/// One detector's scores, with the rows that they are of and its threshold.
struct ScoredRows
{
    const TestedRows& tested;
    std::span<const float> scores;
    float threshold = 0;
};

/// The rows of one table that both have tested. A row counts as flagged if only the first flags it.
Confusion disagreements(const ScoredRows& flagging, const ScoredRows& passing);

} // namespace flowsieve
