// One trained detector, ready to score other files.
#pragma once

#include "core/base/timings.h"
#include "core/capture/capture_options.h"
#include "core/features/drift.h"
#include "core/features/normal_traffic.h"
#include "core/model/choices.h"
#include "core/model/combination.h"
#include "core/model/stage_cache.h"
#include "core/model/suspects.h"
#include "core/model/trained_member.h"

namespace flowsieve {

/// What a model was trained on. It holds none of the traffic itself.
struct Provenance
{
    QStringList files; ///< Names without their folders.
    qint64 trainingRows = 0;
    bool labelled = false;
    QStringList notes;
    std::optional<CaptureOptions> capture; ///< Set if the rows were made from captures.
    Choices chosen;
    qint64 fileRows = 0; ///< All rows of `files`. It tells one day's conn.log from another's.
};

struct Model
{
    Settings settings; ///< With exactly one detector.
    std::vector<TrainedMember> members;
    Combination combination;
    Provenance provenance;
    std::shared_ptr<const NormalTraffic> normal; ///< For explanations. A model file may lack it.
    Drift drift; ///< Has observed nothing yet: copy it for each data set that is scored.

    /// Known only right after training. The model file does not name the rows.
    std::vector<Suspect> suspects;

    /// Trains the first of the settings' detectors on all rows that their `trainIf` allows. The `confirmed`
    /// ones (ascending) are learnt, however suspect they look.
    static Model train(const Table& table, const Settings& settings, StageCache& cache, Task& task,
                       Rows confirmed = {});

    const Detector& detector() const { return settings.detectors.front(); }

    /// The columns that a table must have, and the context columns that it should.
    std::vector<Field> fields() const { return members.front().encoding->fields(); }

    /// Moves the threshold to what is now this score, which thereby becomes 0.
    void moveThresholdTo(float score) { combination.moveThresholdTo(score); }

    /// What the user should know whenever it is used.
    QStringList cautions() const { return budgetNotes(combination.promise()); }

    /// Roughly the share of normal rows that it flags.
    double expectedFalseAlarms() const;

    /// One score for each row; above 0 it is flagged. It depends on nothing but the row, with its
    /// context columns if it has any.
    std::vector<float> score(const Table& table, int threads, Task& task) const;

    /// The same for each member by itself.
    std::vector<std::vector<float>> memberScores(const Table& table, int threads, Task& task) const;
};

} // namespace flowsieve
