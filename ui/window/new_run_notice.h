// Tells of runs that the user has not seen, such as those of a nightly job, and leads to the newest.
#pragma once

#include "ui/theme/notice.h"
#include "ui/workbench/jobs.h"

namespace flowsieve {

class NewRunNotice : public Notice
{
    Q_OBJECT

public:
    NewRunNotice(Workbench& workbench, const Jobs& jobs, QWidget* parent = nullptr);

signals:
    void runChosen();

private:
    void showRuns();
    void chooseNewest();

    Workbench& m_workbench;
};

} // namespace flowsieve
