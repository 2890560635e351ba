// A folder with simulated traffic, a model and a workspace with one run, all made by the real program.
#pragma once

#include "core/workspace/datasets.h"
#include "core/workspace/runs.h"
#include "tests/cli/program.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace flowsieve::test {

/// Options with which training takes a moment.
inline QString quickly(const QString& arguments)
{
    return arguments + " --detector iforest@raw --trees 10";
}

class Site : public Scratch
{
public:
    explicit Site(int flows = 300)
    {
        for (const QString& step :
             {QStringLiteral("sample office -o day.csv --flows %1").arg(flows),
              quickly("train day.csv -o day.model"), quickly("evaluate day.csv --folds 2 --workspace w")}) {
            if (const Outcome outcome = run(step); outcome.status != 0)
                qFatal("%s", qPrintable(outcome.messages));
        }
    }

    Outcome run(const QString& arguments) const { return runCli(path("."), arguments); }

    /// Runs a shell script, in which "$0" is the program.
    Outcome runScript(const QString& script, QStringList wrapper = {}) const
    {
        wrapper << "sh" << "-c" << script << FLOWSIEVE_CLI;
        return runProgram(path("."), wrapper.first(), wrapper.sliced(1));
    }

    /// The day's flows under a new name, which makes them a new data set.
    QString copyOfDay(const QString& name) const { return write(name, contentOf(path("day.csv"))); }
};

using StoredScores = std::map<RunId, std::vector<float>>;

/// The first detector's scores in each finished run. Throws if the file or a data set is not whole.
inline StoredScores checkedScoresIn(const QString& path)
{
    Workspace workspace(path, Workspace::CreateIfMissing);
    if (workspace.integer("SELECT integrity_check = 'ok' FROM pragma_integrity_check") == 0)
        throw Error("integrity_check fails");
    for (const DatasetInfo& dataset : listDatasets(workspace)) {
        if (Task task;
            std::cmp_not_equal(loadTable(workspace, dataset.id, task).rowCount(), dataset.summary.rows))
            throw Error("a data set lacks rows");
    }
    StoredScores scores;
    for (const RunInfo& run : listRuns(workspace))
        scores[run.id] = loadEvaluation(workspace, run).detectors.at(0).scores;
    return scores;
}

} // namespace flowsieve::test
