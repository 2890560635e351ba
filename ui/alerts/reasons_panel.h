// Says why the chosen flow was flagged. The work is done on a worker, and the newest flow wins.
#pragma once

#include "core/operations/explain.h"
#include "core/operations/optional_workspace.h"
#include "ui/jobs/job_runner.h"

#include <QLabel>

namespace flowsieve {

class ReasonsPanel : public QLabel
{
    Q_OBJECT

public:
    explicit ReasonsPanel(QWidget* parent = nullptr);

    /// `flow` has the one row, whose number in its data set is `row`.
    void explain(const Context& context, const Flagging& flagging, const Table& flow, Row row);
    void dismiss();

signals:
    /// Comes after the reasons, as the first flow of a run has to wait for the training data.
    void similarFlowsFound(const flowsieve::Table& flows);

private:
    using Loaded = std::shared_ptr<RunExplainer>;

    void showExplanation(const Explanation* explanation);
    void findSimilarFlows(const Table& flow);

    QString m_workspace;
    Flagging m_flagging;
    Loaded m_explainer; ///< For these two, once the first flow has been explained.
    JobRunner m_runner{this};
};

} // namespace flowsieve
