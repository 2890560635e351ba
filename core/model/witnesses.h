// Who vouches for a training row. Traffic is normal because it shows up at separate times and from separate
// sources, not because one host has sent a lot of it at once.
#pragma once

#include "core/base/random.h"
#include "core/base/task.h"
#include "core/features/feature_rows.h"
#include "core/table/table.h"

namespace flowsieve {

/// Its results are positions in the list of rows that it was made from, ascending; `features` has those rows.
class Witnesses
{
public:
    /// So many strange rows of one host in one stretch of time make a burst.
    static constexpr std::size_t fewestBurstRows = 8;

    /// Nothing unless the rows have source addresses and a spread of times.
    static std::optional<Witnesses> of(const Table& table, const Rows& rows);

    /// Rows that break the habits of all other times, where one source or one target has many such.
    std::vector<std::uint32_t> bursts(const FeatureRows& features, Random& random, Task& task) const;

    /// Rows whose pattern their source has already shown several times in the same stretch.
    std::vector<std::uint32_t> repeats(const FeatureRows& features) const;

private:
    std::vector<float> surprisesToOtherTimes(const FeatureRows& features, Random& random, Task& task) const;
    float usualLimitOf(std::span<const float> surprises) const;

    // For each row:
    std::vector<int> m_stretches;
    std::vector<std::uint64_t> m_senders;   ///< Its source, in its stretch.
    std::vector<std::uint64_t> m_receivers; ///< Its target, in its stretch.
};

} // namespace flowsieve
