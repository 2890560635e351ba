#include "ui/widgets/run_text.h"

#include "ui/theme/text.h"

namespace flowsieve {

QString measureText(const Measures& measures, Measure measure, const Evaluation& evaluation)
{
    return shareText(meanOf(measures, measure), deviationOf(measures, measure, evaluation));
}

double meanOf(const Measures& measures, Measure measure)
{
    return measures.contains(measure) ? measures.at(measure).mean : qQNaN();
}

double deviationOf(const Measures& measures, Measure measure, const Evaluation& evaluation)
{
    return measures.contains(measure) && evaluation.tested.foldCount > 1 ? measures.at(measure).deviation
                                                                         : qQNaN();
}

ConfusionCells cellsOf(const Confusion& counts)
{
    return {counts.count(Label::Benign, false), counts.count(Label::Benign, true),
            counts.count(Label::Attack, false), counts.count(Label::Attack, true)};
}

void narrowToFlowsBehind(Measure measure, FlowView& view)
{
    view.flagged = true;
    if (measure == Measure::Recall || measure == Measure::FalseAlarms)
        view.label = measure == Measure::Recall ? Label::Attack : Label::Benign;
}

QString methodText(const RunInfo& run, const DetectorResult& result)
{
    if (!result.repeatedShare)
        return run.method();
    return Tr::tr("%1 · %2 of tested rows also occur in training")
        .arg(run.method(), shareText(*result.repeatedShare));
}

} // namespace flowsieve
