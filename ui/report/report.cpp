#include "ui/report/report.h"

#include "core/base/error.h"
#include "core/base/output_file.h"
#include "core/operations/origin.h"
#include "ui/report/markup.h"
#include "ui/report/pdf.h"
#include "ui/report/sections.h"

#include <algorithm>

namespace flowsieve {

namespace {

DatasetInfo withId(const std::vector<DatasetInfo>& all, DatasetId id)
{
    const auto found = std::ranges::find(all, id, &DatasetInfo::id);
    if (found == all.end())
        throw Error(Tr::tr("The data set is no longer in the workspace."));
    return *found;
}

report::Content contentOf(Workspace& workspace, const RunInfo& run, std::size_t detector, Task& task)
{
    const std::vector<DatasetInfo> datasets = listDatasets(workspace);
    report::Subject subject{workspace, run, detector, withId(datasets, run.testedOn)};
    if (const std::optional<Model> model = savedModelOf(workspace, run))
        subject.savedModel = model->provenance;
    else if (run.testSet())
        subject.trainedOn = withId(datasets, run.home());
    subject.evaluation = loadEvaluation(workspace, run);
    task.report(0.3);
    subject.incidents = incidentsOf(workspace, subject.flows(), task);
    subject.verdicts = listVerdicts(workspace, run.testedOn);
    task.report(0.6);

    const QString title = Tr::tr("Network traffic report");
    report::Content content{Tr::tr("%1: %2").arg(title, subject.tested.name)};
    const auto now = static_cast<double>(QDateTime::currentSecsSinceEpoch());
    content.add(report::Masthead{title, Tr::tr("%1 · %2 · written by FlowSieve on %3 UTC")
                                            .arg(subject.tested.name, run.name, report::minuteText(now))});
    addSummary(content, subject);
    addTimeline(content, subject);
    addIncidents(content, subject, task);
    addVerdicts(content, subject, task);
    addAllowRules(content, subject);
    addQuality(content, subject);
    addData(content, subject);
    addSettings(content, subject);
    task.report(0.9);
    return content;
}

} // namespace

bool isPdfName(const QString& path)
{
    return path.endsWith(u".pdf", Qt::CaseInsensitive);
}

void writeReport(const ReportRequest& request, Task& task)
{
    Workspace workspace(request.workspace, Workspace::Existing, task.stopToken());
    OutputFile file(request.output, inputsOf(workspace) + QStringList(request.workspace));

    Task writing = task.part(1, Tr::tr("Writing the report"));
    const report::Content content =
        contentOf(workspace, runWithId(workspace, request.run), request.detector, writing);
    const QByteArray bytes = isPdfName(request.output) ? pdfOf(content, task) : htmlOf(content);
    task.check();
    file.write({bytes.begin(), bytes.end()});
    file.commit();
}

} // namespace flowsieve
