// Some flows on their way into an export, with all that is known of them, and the formats that they can take.
#pragma once

#include "core/model/combination.h"
#include "core/table/table.h"

#include <cmath>
#include <functional>

namespace flowsieve {

/// Each of the vectors and columns has one entry for each of `rows`, if it is there at all.
struct FlowBatch
{
    const Table& table;
    std::span<const Row> rows;

    const std::vector<float>* scores = nullptr;
    float threshold = 0;
    QString detector;
    std::optional<Promise> promise; ///< With one, each score also has a rarity.

    std::optional<TextCells> reasons;
    std::optional<TextCells> verdicts;
    std::optional<TextCells> notes;

    bool isFlagged(std::size_t index) const { return scores && (*scores)[index] > threshold; }
    float rarity(std::size_t index) const
    {
        return promise ? static_cast<float>(promise->rarityOf((*scores)[index])) : NAN;
    }
};

/// The lines for some of a batch's entries. Views the batch, and may be called from several threads.
using BatchText = std::function<std::string(std::span<const std::uint32_t> entries)>;

/// The input's columns; score, flagged and rarity; file and line; reasons; verdict and note.
std::string csvHeader(const FlowBatch& batch);
BatchText csvLines(const FlowBatch& batch);

/// One JSON object for each flow, with the field names of the Elastic Common Schema.
BatchText ecsLines(const FlowBatch& batch);

} // namespace flowsieve
