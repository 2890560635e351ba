// Scores a row by its mean Euclidean distance to the nearest training rows (Angiulli and Pizzuti 2002).
#include "core/detect/row_coordinates.h"
#include "core/detect/scorer.h"
#include "core/numeric/cbor.h"
#include "core/numeric/distinct_rows.h"

#include <algorithm>
#include <cmath>

namespace flowsieve {

namespace {

// With one neighbour, a single attack among the training rows hides all that are like it; with many, rare but
// normal traffic is flagged. With five, a stray row takes off only a fifth of the score.
constexpr Parameter neighboursParameter{
    "neighbours",
    TR_NOOP("Neighbours"),
    TR_NOOP("How many similar training rows it takes for a row to look normal."),
    Parameter::Whole,
    5,
    1,
    200};

Matrix withAtMostCopies(std::size_t copies, const Matrix& rows)
{
    const DistinctRows distinct = distinctRows(rows);
    std::vector<std::size_t> seen(distinct.counts.size());
    std::vector<std::uint32_t> kept;
    for (std::uint32_t row = 0; row < rows.rows(); ++row) {
        if (++seen[distinct.pointOf[row]] <= copies)
            kept.push_back(row);
    }
    return rows.select(kept);
}

class NeighbourDistance : public Scorer
{
public:
    NeighbourDistance(Matrix coordinates, std::size_t categories, std::size_t neighbours, bool isHasty)
        : m_tree(treeOfCoordinates(std::move(coordinates), categories))
        , m_categories(categories)
        , m_neighbours(neighbours)
        , m_isHasty(isHasty)
    {}

    void score(const Inputs& tile, std::span<float> scores) const override
    {
        const Matrix queries = m_categories > 0 ? coordinatesOf(tile.features) : tile.points;
        expectIntact(queries.columns() == m_tree.points().columns());
        std::vector<Neighbour> nearest(m_neighbours);
        for (std::size_t row = 0; row < scores.size(); ++row)
            scores[row] = meanDistance(queries.row(row), nearest);
    }

    QCborMap save() const override
    {
        return {{"points", toCbor(m_tree.points())},
                {"categories", static_cast<qint64>(m_categories)},
                {"neighbours", static_cast<qint64>(m_neighbours)},
                {"hasty", m_isHasty}};
    }

    static FittedScorer fit(const TrainingSet& training, Task& task)
    {
        const FeatureRows rows = training.sparsePoints();
        const Matrix coordinates = coordinatesOf(rows);
        // The other members of a self-tuning detector see to it that a stray row hides little.
        const std::size_t wanted =
            training.chooses(neighboursParameter) ? 1 : training.values.whole(neighboursParameter);
        const std::size_t neighbours = std::min(wanted, rows.rows() - 1);
        auto scorer = std::make_unique<NeighbourDistance>(
            withAtMostCopies(neighbours + (training.isTuned ? 0 : 1), coordinates), rows.categories,
            neighbours, training.isTuned);
        FittedScorer fitted{.chosen = {{neighboursParameter.key, static_cast<qint64>(neighbours)}}};
        if (neighbours < wanted) {
            fitted.notes << Tr::tr("The training rows are too few for %1 neighbours; %2 are used.")
                                .arg(wanted)
                                .arg(neighbours);
        }
        if (!training.isTuned) {
            Random random(training.seed);
            const std::vector<std::uint32_t> scored = fitted.chooseRowsToScore(rows.rows(), random);
            fitted.trainingScores = scorer->scoreWithoutThemselves(coordinates.select(scored), task);
        }
        fitted.scorer = std::move(scorer);
        return fitted;
    }

    static std::unique_ptr<Scorer> load(const QCborMap& saved, InputShape shape)
    {
        Matrix points = matrixFrom(saved["points"]);
        const std::size_t categories = countFrom(saved["categories"], 0, points.columns());
        const std::size_t neighbours =
            countFrom(saved["neighbours"], 1, static_cast<std::size_t>(neighboursParameter.maximum));
        expectIntact(neighbours <= points.rows() && saved["hasty"].isBool());
        // The shape does not say how many of the features are levels; score() checks that.
        expectIntact(categories > 0 ? points.columns() <= shape.features : points.columns() == shape.points);
        return std::make_unique<NeighbourDistance>(std::move(points), categories, neighbours,
                                                   saved["hasty"].toBool());
    }

private:
    /// Searches for as many rows as `nearest` holds, and averages over the farthest m_neighbours of them.
    float meanDistance(std::span<const float> query, std::span<Neighbour> nearest) const
    {
        constexpr std::size_t hastyLeaves = 16;
        m_tree.find(query, nearest, m_isHasty ? hastyLeaves * m_neighbours : SIZE_MAX);
        float sum = 0;
        for (const Neighbour& neighbour : nearest.last(m_neighbours))
            sum += std::sqrt(neighbour.squaredDistance);
        return sum / static_cast<float>(m_neighbours);
    }

    /// A training row is its own nearest neighbour, which no new row is.
    std::vector<float> scoreWithoutThemselves(const Matrix& queries, Task& task) const
    {
        std::vector<float> scores(queries.rows());
        std::vector<Neighbour> nearest(m_neighbours + 1);
        for (std::size_t row = 0; row < scores.size(); ++row) {
            if (row % tileRows == 0)
                task.report(static_cast<double>(row) / static_cast<double>(scores.size()));
            scores[row] = meanDistance(queries.row(row), nearest);
        }
        return scores;
    }

    NeighbourTree m_tree;
    std::size_t m_categories;
    std::size_t m_neighbours;
    bool m_isHasty; ///< As one member of a sum, it looks only at the likeliest rows.
};

} // namespace

ScorerKind knnKind()
{
    return {
        .name = "knn",
        .title = TR_NOOP("Nearest neighbours"),
        .help = TR_NOOP("Flags rows that are far from even the most similar training rows."),
        .regime = Regime::BenignOnly,
        .space = Space::Raw,
        .worksInBothSpaces = true,
        .parameters = {&neighboursParameter},
        .cost = 1.5,
        .fit = NeighbourDistance::fit,
        .load = NeighbourDistance::load,
    };
}

} // namespace flowsieve
