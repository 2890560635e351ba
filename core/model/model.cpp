#include "core/model/model.h"

#include "core/features/row_hashes.h"
#include "core/model/training.h"

#include <QFileInfo>

namespace flowsieve {

Model Model::train(const Table& table, const Settings& settings, StageCache& cache, Task& task,
                   Rows confirmed)
{
    Model model{withLayersFor(table, settings)};
    model.settings.sweep.clear();
    model.settings.check();
    model.settings.detectors.resize(1);

    HashedTable data(table, featureFields(table));
    data.confirmed = std::move(confirmed);
    SharedClock clock;
    const SharedClock::Job job(clock);
    Training training(data, rowsMatching(table, settings.trainIf), model.settings, 0, cache, job);
    Provenance& provenance = model.provenance;
    std::vector<Baseline> baselines;
    training.fitEach(model.detector().members, task, [&](const Member& member, const Fit& fit, Task&) {
        model.members.push_back(fit.trained);
        baselines.push_back(fit.baseline);
        provenance.chosen.add(fit.chosen);
        provenance.trainingRows =
            std::max<qint64>(provenance.trainingRows, std::ssize(training.rowsFor(member.regime)));
        provenance.notes += fit.notes;
    });
    model.combination = Combination(model.detector(), baselines, settings);

    const Member& first = model.detector().members.front();
    model.drift = Drift(table, training.normalRowsFor(first), model.fields());
    if (first.isTuned) {
        model.suspects = groupSuspects(table, training.screeningOf(first, task).suspects);
        provenance.notes = model.cautions() + burstNotes(model.suspects, settings) + provenance.notes;
    }
    model.normal = std::make_shared<NormalTraffic>(
        NormalTraffic::load(cache.find(training.keepNormalTraffic(first)).value()));
    provenance.notes.removeDuplicates();
    provenance.labelled = data.isLabelled;
    provenance.fileRows = qint64(table.rowCount());
    for (const QString& file : table.fileNames())
        provenance.files.append(QFileInfo(file).fileName());
    return model;
}

double Model::expectedFalseAlarms() const
{
    const std::optional<Promise> promise = combination.promise();
    return promise ? promise->budget : settings.falseAlarms();
}

std::vector<float> Model::score(const Table& table, int threads, Task& task) const
{
    return combination.apply(rawScores(members, table, indices(table.rowCount()), threads, task));
}

std::vector<std::vector<float>> Model::memberScores(const Table& table, int threads, Task& task) const
{
    return combination.applyToEach(rawScores(members, table, indices(table.rowCount()), threads, task));
}

} // namespace flowsieve
