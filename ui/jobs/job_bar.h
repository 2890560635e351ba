// One line for a running job: what it is, its stage, progress and time left, and Cancel.
#pragma once

#include "core/base/time_left.h"
#include "core/base/timings.h"
#include "ui/jobs/job_runner.h"

#include <QWidget>

namespace flowsieve {

/// Deletes itself when the job is over.
class JobBar : public QWidget
{
    Q_OBJECT

public:
    JobBar(const QString& title, JobRunner* runner, QWidget* parent = nullptr);

private:
    double m_done = 0;
    TimeLeft m_timeLeft;
    Stopwatch m_elapsed;
};

} // namespace flowsieve
