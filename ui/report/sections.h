// The sections of a report. Each adds nothing where it does not apply.
#pragma once

#include "core/operations/incidents.h"
#include "core/workspace/datasets.h"
#include "core/workspace/decisions.h"
#include "core/workspace/runs.h"
#include "ui/report/content.h"

namespace flowsieve::report {

/// What a report is about: one detector of a run, among the others.
struct Subject
{
    Workspace& workspace;
    RunInfo run;
    std::size_t detector = 0;
    DatasetInfo tested;
    std::optional<DatasetInfo> trainedOn; ///< If that is another data set.
    std::optional<Provenance> savedModel; ///< If one did the scoring.
    Evaluation evaluation;
    std::vector<Incident> incidents;
    std::vector<JudgedRows> verdicts;

    Flagging flagging() const { return run.flagging(detector); }
    FlowView flows() const { return {run.testedOn, flagging()}; }
    Confusion confusionOf(std::size_t index) const
    {
        return tally(evaluation.tested, evaluation.detectors[index].scores, run.results[index].threshold)
            .overall;
    }
};

void addSummary(Content& content, const Subject& subject);
void addTimeline(Content& content, const Subject& subject);
void addIncidents(Content& content, const Subject& subject, const Task& task);
void addVerdicts(Content& content, const Subject& subject, const Task& task);
void addAllowRules(Content& content, const Subject& subject);
void addQuality(Content& content, const Subject& subject);
void addData(Content& content, const Subject& subject);
void addSettings(Content& content, const Subject& subject);

/// A sentence that says what the model has learnt from.
QString learningText(const Subject& subject);

/// A sentence that counts the flows of each verdict; empty if there are none.
QString verdictTotalsText(const Subject& subject);

/// In UTC, such as "2024-03-04 09:15".
QString minuteText(double seconds);

} // namespace flowsieve::report
