// Explains the flows of a run in a workspace, each with the model that scored it.
#pragma once

#include "core/triage/explainer.h"
#include "core/workspace/runs.h"

namespace flowsieve {

/// Loads what it needs on first use. May be used from several threads, each with its own connection.
class RunExplainer
{
public:
    /// Throws if the run is gone.
    RunExplainer(Workspace& workspace, Flagging flagging);

    /// `flows` holds the data set's `rows`. Null for those that are not flagged, and for all if the run's
    /// model knows nothing of normal traffic.
    Explanations explain(Workspace& workspace, const Table& flows, std::span<const Row> rows, int threads,
                         const Task& task);

    /// The few benign flows of the training data that are most like the one in `flow`, the likest first.
    /// Where that has no labels, flows that the model passes. None if it is not in the workspace.
    Table similarFlows(Workspace& workspace, const Table& flow, const Task& task);

private:
    struct BenignSample
    {
        Table flows;
        FeatureRows features;
    };

    const Explainer* explainerOf(Workspace& workspace, std::size_t fold);
    BenignSample drawSample(Workspace& workspace, const Model& model, const Task& task) const;

    Flagging m_flagging;
    std::optional<DatasetId> m_trainedOn;
    QStringList m_modelKeys; ///< By fold.

    std::mutex m_explainersMutex;
    std::map<std::size_t, std::optional<Explainer>> m_explainers;
    std::mutex m_sampleMutex;
    std::optional<BenignSample> m_sample;
};

} // namespace flowsieve
