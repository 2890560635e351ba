// Fits the chain of stages (encoding, autoencoder, scorer) on one set of training rows. Members share the
// stages that they have in common, and an autoencoder that is in the cache is not trained again.
#pragma once

#include "core/base/timings.h"
#include "core/model/calibration.h"
#include "core/model/screening.h"
#include "core/model/stage_cache.h"
#include "core/model/trained_member.h"
#include "core/model/training_rows.h"

namespace flowsieve {

/// The number of inputs that a table's rows have, for a detector that learns from the benign ones.
std::size_t inputCount(const Table& table);

/// `settings`, with the suggested layers if it has none and a detector needs them.
Settings withLayersFor(const Table& table, Settings settings);

struct Fit
{
    TrainedMember trained;
    Baseline baseline;
    QStringList notes;
    double autoencoderSeconds = 0; ///< What it took when it was trained, even if it came from the cache.
    double seconds = 0;
    QJsonObject chosen; ///< By key, the values that a tuned member worked with.
};

class Training
{
public:
    /// `settings` come from withLayersFor(). Folds differ in `stream`, so that each draws its own random
    /// numbers.
    Training(const HashedTable& data, Rows rows, const Settings& settings, std::uint64_t stream,
             StageCache& cache, const SharedClock::Job& clock);

    /// The rows that a scorer of this regime learns from. Throws if they are too few.
    const Rows& rowsFor(Regime regime);

    /// The same without any attacks, even for a supervised member.
    const Rows& normalRowsFor(const Member& member)
    {
        return rowsFor(member.regime == Regime::Supervised ? Regime::BenignOnly : member.regime);
    }

    /// Changes whenever the fitted member would.
    QString keyOf(const Member& member);

    /// The key of a latent member's autoencoder.
    QString networkKeyOf(const Member& member) { return networkKey(frontOf(member)); }

    /// Sees that the cache has the NormalTraffic of normalRowsFor(), and returns its key.
    QString keepNormalTraffic(const Member& member);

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

    /// What a tuned member makes of its training rows.
    const Screening& screeningOf(const Member& member, Task& task);

    const Timings& timings() const { return m_timings; }

private:
    /// Members with the same front share their encoding and autoencoder.
    struct Front
    {
        Regime regime = Regime::BenignOnly;
        bool isTuned = false;

        bool operator<(const Front& other) const
        {
            return std::pair(regime, isTuned) < std::pair(other.regime, other.isTuned);
        }
    };

    Regime effective(Regime regime) const;
    Front frontOf(const Member& member) const;
    QString rowsKey(Front front);
    QString networkKey(Front front);
    const Rows& fittedRowsOf(Front front, Task& task);
    const Screening& screeningOf(Front front, Task& task);
    std::shared_ptr<const Encoding> encodingOf(Front front, Task& task);
    Autoencoder trainAutoencoder(Front front, Task& task);
    Fit fit(const Member& member, Task& task);

    const HashedTable& m_data;
    Rows m_rows;
    const Settings& m_settings;
    std::uint64_t m_seed;
    StageCache& m_cache;
    const SharedClock::Job& m_clock;
    Timings m_timings;

    std::map<Regime, Rows> m_rowsByRegime;
    std::map<Front, QString> m_rowsKeys;
    std::map<Front, Screening> m_screenings;
    std::map<Front, Rows> m_fittedRows;
    std::map<Front, std::shared_ptr<const Encoding>> m_encodings;
    std::map<Front, Latent> m_latents;
};

} // namespace flowsieve
