// The one interface behind which every way of scoring rows stands: fit, score, save, load.
#pragma once

#include "core/base/enum_names.h"
#include "core/network/autoencoder.h"
#include "core/table/table.h"

#include <memory>

namespace flowsieve {

/// Which rows a scorer learns from.
enum class Regime {
    BenignOnly, ///< The rows labelled benign.
    Unlabelled, ///< All rows, with their labels unseen.
    Supervised, ///< Benign rows and attacks, with their labels.
};
inline constexpr EnumNames<Regime, 3> regimeNames{{"benign-only", "unlabelled", "supervised"}};

/// What a scorer sees of a row: its latent vector, or the encoded features themselves.
enum class Space { Latent, Raw };
inline constexpr EnumNames<Space, 2> spaceNames{{"latent", "raw"}};

/// The same rows in two forms. When they are scored there are exactly tileRows of them.
struct Inputs
{
    const FeatureRows& features;
    const Matrix& points; ///< In the scorer's space.
};

struct TrainingSet : Inputs
{
    std::span<const Label> labels;  ///< Benign or Attack in the supervised regime; otherwise empty.
    const Autoencoder* autoencoder; ///< Made the points, if they are latent; otherwise null.
    const ParameterValues& values;
    const LayerWidths& layers;
    std::uint64_t seed;

    /// The scorer is part of a self-tuning detector: it chooses the values that were not set, and is
    /// calibrated on other rows.
    bool isTuned = false;

    /// The rows that the user has called benign, ascending. They are learnt, however strange they are.
    std::vector<std::uint32_t> confirmed;

    bool chooses(const Parameter& parameter) const { return isTuned && !values.isSet(parameter); }

    /// The points, with one-hot inputs still kept as indices. Latent vectors are all numbers.
    FeatureRows sparsePoints() const;
};

class Scorer
{
public:
    virtual ~Scorer() = default;

    /// One score for each row of the tile, higher for stranger rows. Called from several threads at once.
    virtual void score(const Inputs& tile, std::span<float> scores) const = 0;

    /// Plain numbers only. A constant that score() uses and that is not saved is part of the model format:
    /// changing it needs a new version.
    virtual QCborMap save() const = 0;

    /// Like score(), but what cannot be computed counts as the strangest there is, never as NaN.
    void scoreFinite(const Inputs& tile, std::span<float> scores) const;

    /// scoreFinite() for any number of rows.
    std::vector<float> scoreAll(const Inputs& rows, Task& task) const;
};

struct FittedScorer
{
    std::unique_ptr<Scorer> scorer;

    /// The score above which the method itself flags a row. Without one, a percentile decides.
    std::optional<float> boundary;

    /// Scores of the training rows, or of a sample of them, if scoring them all again would be wrong or slow.
    std::vector<float> trainingScores;

    /// What the user should know, such as that only a sample was used.
    QStringList notes;

    /// The values that the scorer worked with, by key, of the parameters that it can choose.
    QJsonObject chosen;

    /// Which of `rows` training rows to score, for a scorer whose time for each grows with their number.
    /// Adds a note if that is not all of them.
    std::vector<std::uint32_t> chooseRowsToScore(std::size_t rows, Random& random);
};

/// What a saved scorer has to fit.
struct InputShape
{
    std::size_t features = 0;
    std::size_t points = 0;
};

/// An entry of the registry. The settings form, the command line and the common tests are made from these.
struct ScorerKind
{
    const char* name;
    const char* title;
    const char* help;
    Regime regime; ///< A benign-only scorer can also learn from unlabelled rows.
    Space space;   ///< Where it works unless told otherwise.
    bool worksInBothSpaces;
    bool hasOwnBoundary;
    bool hasOwnNetwork; ///< Shaped and trained by the autoencoder's settings.
    Parameters parameters;
    double cost; ///< Roughly, in epochs of the autoencoder. It only weighs the progress bar.

    FittedScorer (*fit)(const TrainingSet& training, Task& task);
    std::unique_ptr<Scorer> (*load)(const QCborMap& saved, InputShape shape);
};

} // namespace flowsieve
