#include "core/model/trained_member.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <array>
#include <atomic>

namespace flowsieve {

namespace {

/// Rows are encoded in blocks, which are also what threads share out. Very wide rows make short blocks.
std::size_t blockRowsFor(std::span<const TrainedMember> members)
{
    constexpr std::size_t numbersPerTileRow = 1 << 15;
    std::size_t widest = 1;
    for (const TrainedMember& member : members)
        widest = std::max(widest, member.encoder ? member.encoder->outputs() : member.encoding->width());
    return std::clamp<std::size_t>(numbersPerTileRow / widest, 1, 8) * tileRows;
}

struct Tile
{
    TileRange range;
    FeatureRows features;
    Matrix points;
};

void scoreBlock(std::span<const TrainedMember> members, const Table& table, std::span<const Row> rows,
                std::span<float* const> destinations, const Task& task)
{
    std::vector<Tile> tiles;
    for (const TileRange& range : tilesOf(rows.size()))
        tiles.push_back({range});
    std::array<float, tileRows> scores{};

    for (std::size_t index = 0; index < members.size(); ++index) {
        const TrainedMember& member = members[index];
        const bool sameFeatures = index > 0 && member.encoding == members[index - 1].encoding;
        const bool samePoints = sameFeatures && member.encoder == members[index - 1].encoder;
        if (!sameFeatures) {
            const FeatureRows block = member.encoding->encode(table, rows);
            for (Tile& tile : tiles)
                tile.features = block.select(tile.range.padded());
        }
        for (Tile& tile : tiles) {
            task.check();
            if (!samePoints)
                tile.points = member.encoder ? member.encoder->forward(tile.features) : tile.features.dense();
            member.scorer->scoreFinite({tile.features, tile.points}, scores);
            std::copy_n(scores.begin(), tile.range.size, destinations[index] + tile.range.first);
        }
    }
}

} // namespace

std::vector<std::vector<float>> rawScores(std::span<const TrainedMember> members, const Table& table,
                                          std::span<const Row> rows, int threads, Task& task)
{
    std::vector scores(members.size(), std::vector<float>(rows.size()));
    const std::size_t blockRows = blockRowsFor(members);
    const std::size_t blocks = (rows.size() + blockRows - 1) / blockRows;
    std::atomic<std::size_t> finished = 0;
    parallelFor(blocks, threads, [&](std::size_t block) {
        const std::size_t first = block * blockRows;
        std::vector<float*> destinations(scores.size());
        std::ranges::transform(scores, destinations.begin(),
                               [&](std::vector<float>& all) { return &all[first]; });
        scoreBlock(members, table, rows.subspan(first, std::min(blockRows, rows.size() - first)),
                   destinations, task);
        task.report(static_cast<double>(++finished) / static_cast<double>(blocks));
    });
    return scores;
}

} // namespace flowsieve
