// One trained detector, ready to score other files.
#pragma once

#include "core/base/timings.h"
#include "core/capture/capture_options.h"
#include "core/model/calibration.h"
#include "core/model/settings.h"
#include "core/model/stage_cache.h"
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
};

struct Model
{
    Settings settings; ///< With exactly one detector.
    std::vector<TrainedMember> members;
    std::vector<Calibration> calibrations; ///< One for each member.
    Provenance provenance;

    /// Trains the first of the settings' detectors on all rows that their `trainIf` allows.
    static Model train(const Table& table, const Settings& settings, StageCache& cache, Task& task);

    const Detector& detector() const { return settings.detectors.front(); }

    /// The columns that a table must have.
    std::vector<Field> fields() const { return members.front().encoding->fields(); }

    /// Moves the threshold to what is now this score, which thereby becomes 0.
    void moveThresholdTo(float score);

    /// One score for each row; above 0 it is flagged. It depends on nothing but the row.
    std::vector<float> score(const Table& table, int threads, Task& task) const;
};

} // namespace flowsieve
