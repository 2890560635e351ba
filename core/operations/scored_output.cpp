#include "core/operations/scored_output.h"

#include "core/base/error.h"
#include "core/workspace/decisions.h"
#include "core/workspace/held_flows.h"

#include <algorithm>

namespace flowsieve {

namespace {

/// One for each of the batch's rows; null for those that pass.
Explanations explainFlagged(const Explainer& explainer, const FlowBatch& batch, int threads, const Task& task)
{
    std::vector<std::uint32_t> flagged = indices(batch.rows.size());
    std::erase_if(flagged, [&](std::uint32_t entry) { return !batch.isFlagged(entry); });
    Rows rows(flagged.size());
    std::ranges::transform(flagged, rows.begin(), [&](std::uint32_t entry) { return batch.rows[entry]; });
    Explanations all(batch.rows.size());
    for (std::size_t index = 0; auto& explanation : explainer.explain(batch.table, rows, threads, task))
        all[flagged[index++]] = std::move(explanation);
    return all;
}

} // namespace

ScoredOutput::ScoredOutput(const Model& model, const ScoreRequest& request, const Context& context,
                           OptionalWorkspace& workspace)
    : m_model(model)
    , m_threads(context.threads)
    , m_workspace(workspace.exists() ? &*workspace : nullptr)
    , m_hasVerdicts(m_workspace && hasVerdicts(*m_workspace))
    , m_file(request.output, inputsOf(request.source) + QStringList{request.modelPath, context.workspace},
             request.selection, context.threads, request.format)
{
    if (request.withReasons && !model.normal) {
        throw Error(
            {request.modelPath},
            Tr::tr("This model does not know what is usual, so it can give no reasons. Train it again."));
    }
    if (request.withReasons)
        m_explainer.emplace(model);
    if (m_workspace && request.selection == Selection::Flagged)
        m_allowRules = parseRules(listFilters(*m_workspace, FilterUse::AllowRule));
}

void ScoredOutput::write(const std::shared_ptr<const Table>& chunk, const std::vector<float>& scores,
                         const Task& task)
{
    const auto verdicts = std::make_shared<const VerdictSheet>(
        chunk->rowCount(), m_hasVerdicts ? listVerdicts(*m_workspace, *chunk) : std::vector<JudgedRows>());
    Rows rows = indices(chunk->rowCount());
    if (!m_allowRules.empty()) {
        const HeldFlows flows{chunk, verdicts, std::make_shared<const std::vector<float>>(scores)};
        rows =
            flows.rowsOf({.flagging = Flagging(), .flagged = true, .allowRules = m_allowRules}, *m_workspace);
        m_hiddenAlerts +=
            std::ranges::count_if(scores, [](float score) { return score > 0; }) - std::ssize(rows);
    }

    std::vector<float> scoresOfRows(rows.size());
    std::ranges::transform(rows, scoresOfRows.begin(), [&](Row row) { return scores[row]; });
    FlowBatch batch{*chunk, rows, &scoresOfRows, 0, m_model.detector().name(), m_model.combination.promise()};
    if (m_explainer)
        addReasons(batch, explainFlagged(*m_explainer, batch, m_threads, task));
    if (m_hasVerdicts)
        addJudgements(batch, *verdicts, rows);
    m_file.write(batch);
}

} // namespace flowsieve
