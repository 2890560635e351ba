// Times the explanations of a workspace's latest run, one flow at a time as the window asks for them.
#include "core/base/error.h"
#include "core/operations/explain.h"
#include "core/workspace/datasets.h"

#include <algorithm>

using namespace flowsieve;

namespace {

void printTimes(const char* what, std::vector<double> seconds)
{
    const double first = seconds.front();
    seconds.erase(seconds.begin());
    std::ranges::sort(seconds);
    qInfo("%s: first %.0f ms, then median %.1f ms and at worst %.0f ms", what, 1000 * first,
          1000 * seconds[seconds.size() / 2], 1000 * seconds.back());
}

void timeExplanations(const QString& path)
{
    Workspace workspace(path);
    const std::vector<RunInfo> runs = listRuns(workspace);
    const RunInfo& run = runs.at(runs.size() - 1);
    const Rows alerts = rowsOf(workspace, {run.testedOn, run.flagging(0), true});
    qInfo("%zu alerts of %s", alerts.size(), qPrintable(run.flagging(0).detector));
    if (alerts.size() < 2)
        return;

    Random random(0);
    const Task task;
    std::optional<RunExplainer> explainer;
    std::vector<double> reasons;
    std::vector<double> similar;
    for (const Row row : sampleOf(alerts, 200, random)) {
        const Stopwatch stopwatch;
        Workspace connection(path);
        const Table flow = fetchRows(connection, run.testedOn, Rows{row});
        if (!explainer)
            explainer.emplace(connection, run.flagging(0));
        explainer->explain(connection, flow, Rows{row}, 1, task);
        reasons.push_back(stopwatch.seconds());
        explainer->similarFlows(connection, flow, task);
        similar.push_back(stopwatch.seconds() - reasons.back());
    }
    printTimes("reasons", reasons);
    printTimes("similar flows", similar);
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    try {
        timeExplanations(QCoreApplication::arguments().value(1));
    } catch (const std::exception& failure) {
        qWarning("%s", qPrintable(describe(failure)));
        return 1;
    }
}
