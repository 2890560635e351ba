#include "ui/window/new_run_notice.h"

#include <QPushButton>
#include <QTimer>

namespace flowsieve {

NewRunNotice::NewRunNotice(Workbench& workbench, const Jobs& jobs, QWidget* parent)
    : Notice(parent)
    , m_workbench(workbench)
{
    setObjectName("newRuns");
    makeDismissable();
    auto* button = new QPushButton(tr("Show the run"));
    button->setObjectName("showNewRun");
    addButton(button);
    connect(button, &QPushButton::clicked, this, &NewRunNotice::chooseNewest);
    connect(this, &Notice::dismissed, &workbench, &Workbench::markRunsAsSeen);
    // Queued, because a job lists its run just before it chooses it.
    connect(&workbench, &Workbench::listsChanged, this, &NewRunNotice::showRuns, Qt::QueuedConnection);
    connect(&workbench, &Workbench::runChanged, this, &NewRunNotice::showRuns, Qt::QueuedConnection);

    auto* clock = new QTimer(this);
    connect(clock, &QTimer::timeout, this, [&workbench, &jobs] {
        if (!jobs.isBusy()) // a job catches up when it ends
            workbench.lookForRuns();
    });
    clock->start(2000);
}

void NewRunNotice::showRuns()
{
    const std::vector<const RunInfo*> runs = m_workbench.unseenRuns();
    const Dataset* dataset = runs.empty() ? nullptr : m_workbench.findDataset(runs.back()->testedOn);
    if (!dataset)
        return clear();
    const QString text = runs.size() == 1 ? tr("There is a new run: %1, on %2.")
                                          : tr("There are %Ln new runs. The newest is %1, on %2.", nullptr,
                                               static_cast<int>(runs.size()));
    setMessage(Kind::Info, text.arg(runs.back()->name, dataset->name));
}

void NewRunNotice::chooseNewest()
{
    const std::vector<const RunInfo*> runs = m_workbench.unseenRuns();
    if (runs.empty())
        return;
    const RunInfo& newest = *runs.back();
    if (m_workbench.dataset() != m_workbench.findDataset(newest.home()))
        m_workbench.chooseDataset(newest.home());
    m_workbench.chooseRun(newest.id);
    m_workbench.markRunsAsSeen();
    emit runChosen();
}

} // namespace flowsieve
