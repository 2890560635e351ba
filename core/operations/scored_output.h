// The file that `score` writes, with the reasons, verdicts and allow rules that apply to each scored chunk.
#pragma once

#include "core/operations/export.h"
#include "core/operations/score.h"

namespace flowsieve {

class ScoredOutput
{
public:
    /// Views the model and the workspace. Throws if the output cannot be written as it is asked for.
    ScoredOutput(const Model& model, const ScoreRequest& request, const Context& context,
                 OptionalWorkspace& workspace);

    void write(const std::shared_ptr<const Table>& chunk, const std::vector<float>& scores, const Task& task);
    void commit() { m_file.commit(); }

    ExportFormat format() const { return m_file.format(); }

    /// The flagged rows that allow rules have kept out of the file.
    qint64 hiddenAlerts() const { return m_hiddenAlerts; }

private:
    const Model& m_model;
    int m_threads;
    std::optional<Explainer> m_explainer;
    Workspace* m_workspace; ///< Null unless there was one before, which may hold decisions.
    bool m_hasVerdicts;     ///< Asked once, so that every chunk has the same columns.
    std::vector<Filter> m_allowRules;
    FlowExport m_file;
    qint64 m_hiddenAlerts = 0;
};

} // namespace flowsieve
