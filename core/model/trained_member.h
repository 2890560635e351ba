// A fitted scorer with the stages that lead to it, and the one path by which a table's rows get their scores.
#pragma once

#include "core/features/encoding.h"
#include "core/model/detector.h"

namespace flowsieve {

struct TrainedMember
{
    std::shared_ptr<const Encoding> encoding;
    std::shared_ptr<const Network> encoder; ///< Null for a scorer on raw features.
    std::shared_ptr<const Scorer> scorer;
};

/// The scorers' own, uncalibrated scores: for each member, one per row. Members in a row that share an
/// encoding or an encoder have it computed once.
std::vector<std::vector<float>> rawScores(std::span<const TrainedMember> members, const Table& table,
                                          std::span<const Row> rows, int threads, Task& task);

} // namespace flowsieve
