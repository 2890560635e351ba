#include "core/model/model.h"

#include "core/features/row_hashes.h"
#include "core/model/training.h"

#include <QFileInfo>

#include <cmath>

namespace flowsieve {

Model Model::train(const Table& table, const Settings& settings, StageCache& cache, Task& task)
{
    Model model{withLayersFor(table, settings)};
    model.settings.sweep.clear();
    model.settings.check();
    model.settings.detectors.resize(1);

    const HashedTable data(table, featureFields(table));
    SharedClock clock;
    const SharedClock::Job job(clock);
    Training training(data, rowsMatching(table, settings.trainIf), model.settings, 0, cache, job);
    Provenance& provenance = model.provenance;
    training.fitEach(model.detector().members, task, [&](const Member& member, const Fit& fit, Task&) {
        model.members.push_back(fit.trained);
        model.calibrations.push_back(fit.baseline.calibrate(settings.values[parameter::percentile]));
        provenance.trainingRows =
            std::max<qint64>(provenance.trainingRows, std::ssize(training.rowsFor(member.regime)));
        provenance.notes += fit.notes;
    });
    provenance.notes.removeDuplicates();
    provenance.labelled = data.isLabelled;
    for (const QString& file : table.fileNames())
        provenance.files.append(QFileInfo(file).fileName());
    return model;
}

void Model::moveThresholdTo(float score)
{
    // A joined score is above a value exactly when both members' scores are (AND), or either is (OR).
    for (Calibration& calibration : calibrations)
        calibration.threshold += std::sinh(double{score}) * calibration.spread;
}

std::vector<float> Model::score(const Table& table, int threads, Task& task) const
{
    const std::vector<std::vector<float>> raw =
        rawScores(members, table, indices(table.rowCount()), threads, task);
    std::vector<float> scores;
    for (std::size_t member = 0; member < members.size(); ++member)
        detector().combine(scores, calibrations[member].apply(raw[member]));
    return scores;
}

} // namespace flowsieve
