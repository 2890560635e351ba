#include "core/operations/origin.h"

#include "core/model/kept_model.h"

#include <QFileInfo>

#include <algorithm>

namespace flowsieve {

namespace {

template <typename Test>
std::optional<DatasetInfo> firstDatasetThat(Workspace& workspace, Test test)
{
    const std::vector<DatasetInfo> datasets = listDatasets(workspace);
    const auto found = std::ranges::find_if(datasets, test);
    return found == datasets.end() ? std::nullopt : std::optional(*found);
}

bool hasColumnsOf(const Model& model, const ImportSummary& summary)
{
    return std::ranges::all_of(model.fields(), [&](const Field& needed) {
        return needed.role == Role::Context || std::ranges::any_of(summary.fields, [&](const Field& field) {
                   return sameName(field.name, needed.name) && field.role == needed.role;
               });
    });
}

} // namespace

std::optional<Model> savedModelOf(Workspace& workspace, const RunInfo& run)
{
    const QStringList keys =
        run.trainedOn ? QStringList() : loadDetails(workspace, run).detectors.front().modelKeys;
    if (keys.isEmpty())
        return std::nullopt;
    StageCache cache(stagesIn(workspace));
    return keptModel(cache, keys.front());
}

std::optional<DatasetInfo> trainingDataOf(Workspace& workspace, const Model& model)
{
    return firstDatasetThat(workspace, [&](const DatasetInfo& dataset) {
        return fileNamesOf(dataset.summary) == model.provenance.files
               && dataset.summary.rows == model.provenance.fileRows && hasColumnsOf(model, dataset.summary);
    });
}

std::optional<DatasetInfo> trainingDataOf(Workspace& workspace, const RunInfo& run)
{
    if (const std::optional<Model> model = savedModelOf(workspace, run))
        return trainingDataOf(workspace, *model);
    return firstDatasetThat(workspace,
                            [&](const DatasetInfo& dataset) { return dataset.id == run.trainedOn; });
}

QStringList fileNamesOf(const ImportSummary& summary)
{
    QStringList names;
    for (const QString& file : summary.files)
        names.append(QFileInfo(file).fileName());
    return names;
}

} // namespace flowsieve
