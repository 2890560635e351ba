// Which of a table's rows a detector learns from, and what stands for them in a stage's key.
#pragma once

#include "core/detect/scorer.h"

#include <mutex>

namespace flowsieve {

/// Fewer rows than this cannot show what is normal.
inline constexpr std::size_t fewestTrainingRows = 50;
/// Beyond this, training reads a random sample.
inline constexpr std::size_t mostTrainingRows = 100'000;

/// A table, with what is worked out once for all of its folds.
class HashedTable
{
public:
    HashedTable(const Table& rows, std::span<const Field> features);

    const Table& table;
    std::vector<std::uint64_t> hashes; ///< Equal for rows that are the same to a detector.
    bool isLabelled;
    /// Rows that the user has called benign, ascending. They are learnt, whatever they look like.
    Rows confirmed;

    /// The positions of the confirmed ones in `rows`.
    std::vector<std::uint32_t> confirmedAmong(std::span<const Row> rows) const;

    /// `rows` and copies of the confirmed ones: what is learnt but stays rare would still be flagged.
    Rows withConfirmedMadeCommon(Rows rows) const;

    /// Stands for these rows in a stage's key.
    QString digest(std::span<const Row> rows) const;

    /// The same for what only self-tuning detectors look at: ports, addresses, times and context.
    QString surroundingsDigest(std::span<const Row> rows) const;

private:
    mutable std::once_flag m_hashingSurroundings;
    mutable std::vector<std::uint64_t> m_surroundings;
};

/// The rows that match a filter's text; all if it is empty. Throws if the filter matches none.
Rows rowsMatching(const Table& table, const QString& filter);

/// An empty filter takes none away.
Rows withoutRowsMatching(const Table& table, const QString& filter, Rows rows);

/// Those of the allowed rows that a scorer of this regime learns from. Throws if they are too few.
Rows chooseTrainingRows(const HashedTable& data, const Rows& allowed, Regime regime, std::uint64_t seed);

} // namespace flowsieve
