#include "core/operations/explain.h"

#include "core/base/error.h"
#include "core/features/row_hashes.h"
#include "core/model/kept_model.h"
#include "core/operations/origin.h"

#include <algorithm>
#include <set>

namespace flowsieve {

RunExplainer::RunExplainer(Workspace& workspace, Flagging flagging)
    : m_flagging(std::move(flagging))
{
    const RunInfo run = runWithId(workspace, m_flagging.run);
    m_trainedOn = run.trainedOn;
    for (const DetectorResult& result : loadDetails(workspace, run).detectors) {
        if (result.detector.name() == m_flagging.detector)
            m_modelKeys = result.modelKeys;
    }
}

const Explainer* RunExplainer::explainerOf(Workspace& workspace, std::size_t fold)
{
    const std::scoped_lock lock(m_explainersMutex);
    std::optional<Explainer>& explainer = m_explainers[fold];
    if (!explainer && std::cmp_less(fold, m_modelKeys.size())) {
        StageCache cache(stagesIn(workspace));
        if (Model model = keptModel(cache, m_modelKeys[qsizetype(fold)]); model.normal)
            explainer.emplace(std::move(model), m_flagging.threshold);
    }
    return explainer ? &*explainer : nullptr;
}

Explanations RunExplainer::explain(Workspace& workspace, const Table& flows, std::span<const Row> rows,
                                   int threads, const Task& task)
{
    const std::vector<float> scores = fetchScores(workspace, m_flagging, rows);
    const std::vector<std::size_t> folds = fetchFolds(workspace, m_flagging.run, rows);
    std::map<std::size_t, Rows> flaggedByFold;
    for (Row index = 0; index < rows.size(); ++index) {
        if (scores[index] > m_flagging.threshold)
            flaggedByFold[folds[index]].push_back(index);
    }
    Explanations all(rows.size());
    for (const auto& [fold, flagged] : flaggedByFold) {
        if (const Explainer* explainer = explainerOf(workspace, fold)) {
            for (std::size_t index = 0; auto& explanation : explainer->explain(flows, flagged, threads, task))
                all[flagged[index++]] = std::move(explanation);
        }
    }
    return all;
}

RunExplainer::BenignSample RunExplainer::drawSample(Workspace& workspace, const Model& model,
                                                    const Task& task) const
{
    constexpr std::size_t mostRows = 10'000;
    const std::optional<DatasetInfo> training =
        m_trainedOn ? trainingDataOf(workspace, runWithId(workspace, m_flagging.run))
                    : trainingDataOf(workspace, model);
    if (!training)
        return {};

    const bool labelled = training->summary.count(Label::Benign) > 0;
    FlowView view{.dataset = training->id, .label = labelled ? Label::Benign : Label::Unknown};
    if (!model.settings.trainIf.isEmpty())
        view.filter = Filter::parse(model.settings.trainIf);
    Random random(0);
    const Table drawn =
        fetchRows(workspace, training->id, sampleOf(rowsOf(workspace, view), mostRows, random));

    Task scoring(task.stopToken());
    const std::vector<float> scores = labelled ? std::vector<float>() : model.score(drawn, 1, scoring);
    const std::vector<std::uint64_t> hashes = rowHashes(drawn, model.fields());
    std::set<std::uint64_t> seen;
    Rows kept;
    std::ranges::copy_if(indices(drawn.rowCount()), std::back_inserter(kept), [&](Row row) {
        return (labelled || scores[row] <= m_flagging.threshold) && seen.insert(hashes[row]).second;
    });
    return {drawn.select(kept), model.normal->encoding().encode(drawn, kept)};
}

Table RunExplainer::similarFlows(Workspace& workspace, const Table& flow, const Task& task)
{
    constexpr std::ptrdiff_t mostFlows = 3;
    const Explainer* explainer = explainerOf(workspace, 0);
    if (!explainer)
        return {};
    const std::scoped_lock lock(m_sampleMutex);
    if (!m_sample)
        m_sample = drawSample(workspace, explainer->model(), task);

    const Table& sample = m_sample->flows;
    const std::vector<float> distances =
        unlikenessTo(m_sample->features, explainer->model().normal->encoding().encode(flow, Rows{0}), 0);
    Rows rows = indices(sample.rowCount());
    std::erase_if(rows, [&](Row row) {
        return sample.lines[row] == flow.lines[0] && sample.files[row] == flow.files[0];
    });
    const auto end = rows.begin() + std::min(mostFlows, std::ssize(rows));
    std::ranges::partial_sort(rows, end, {}, [&](Row row) { return std::pair(distances[row], row); });
    return sample.select({rows.begin(), end});
}

} // namespace flowsieve
