// Fits the chain of stages (encoding, autoencoder, scorer) on one set of training rows. Members share the
// stages that they have in common, and an autoencoder that is in the cache is not trained again.
#pragma once

#include "core/base/timings.h"
#include "core/model/calibration.h"
#include "core/model/settings.h"
#include "core/model/stage_cache.h"
#include "core/model/trained_member.h"

namespace flowsieve {

/// Fewer rows than this cannot show what is normal.
inline constexpr std::size_t fewestTrainingRows = 50;
/// Beyond this, training reads a random sample.
inline constexpr std::size_t mostTrainingRows = 100'000;

/// A table, with what is worked out once for all of its folds.
struct HashedTable
{
    HashedTable(const Table& rows, std::span<const Field> features);

    const Table& table;
    std::vector<std::uint64_t> hashes; ///< Equal for rows that are the same to a detector.
    bool isLabelled;

    /// Stands for these rows in a stage's key.
    QString digest(std::span<const Row> rows) const;
};

/// The rows that match a filter's text; all if it is empty. Throws if the filter matches none.
Rows rowsMatching(const Table& table, const QString& filter);

/// The number of inputs that a table's rows have, for a detector that learns from the benign ones.
std::size_t inputCount(const Table& table);

/// `settings`, with the suggested layers if it has none.
Settings withLayersFor(const Table& table, Settings settings);

struct Fit
{
    TrainedMember trained;
    Baseline baseline;
    QStringList notes;
    double autoencoderSeconds = 0; ///< What it took when it was trained, even if it came from the cache.
    double seconds = 0;
};

class Training
{
public:
    /// `settings` has its layers. Folds differ in `stream`, so that each draws its own random numbers.
    Training(const HashedTable& data, Rows rows, const Settings& settings, std::uint64_t stream,
             StageCache& cache, const SharedClock::Job& clock);

    /// The rows that a scorer of this regime learns from. Throws if they are too few.
    const Rows& rowsFor(Regime regime);

    /// Changes whenever the fitted member would.
    QString keyOf(const Member& member);

    /// Fits the members in turn, and hands each to `use` with the rest of its share of `task`.
    void fitEach(std::span<const Member> members, Task& task,
                 const std::function<void(const Member&, Fit, Task&)>& use);

    struct Latent
    {
        std::shared_ptr<const Encoding> encoding;
        std::shared_ptr<const Autoencoder> autoencoder;
        double seconds = 0;
    };

    /// The stages that give a latent member its points.
    const Latent& latentOf(const Member& member, Task& task);

    const Timings& timings() const { return m_timings; }

private:
    Regime effective(Regime regime) const;
    Regime frontRegimeOf(const Member& member) const;
    Rows chooseRows(Regime regime) const;
    QString networkKey(Regime regime);
    std::shared_ptr<const Encoding> encodingOf(Regime regime);
    Fit fit(const Member& member, Task& task);

    const HashedTable& m_data;
    Rows m_rows;
    const Settings& m_settings;
    std::uint64_t m_seed;
    StageCache& m_cache;
    const SharedClock::Job& m_clock;
    Timings m_timings;

    std::map<Regime, Rows> m_rowsByRegime;
    std::map<Regime, std::shared_ptr<const Encoding>> m_encodings;
    std::map<Regime, Latent> m_latents;
};

} // namespace flowsieve
