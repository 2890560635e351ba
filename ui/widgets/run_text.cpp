#include "ui/widgets/run_text.h"

#include "ui/theme/text.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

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

bool hasLabels(const Confusion& counts)
{
    return counts.total() > counts.count(Label::Unknown);
}

ConfusionCells cellsOf(const Confusion& counts)
{
    return {counts.count(Label::Benign, false), counts.count(Label::Benign, true),
            counts.count(Label::Attack, false), counts.count(Label::Attack, true)};
}

ScoreBins scoreBinsOf(const Evaluation& evaluation, std::size_t detector)
{
    const std::vector<float>& scores = evaluation.detectors[detector].scores;
    std::array<std::vector<float>, 3> byLabel;
    for (std::size_t row = 0; row < scores.size(); ++row)
        byLabel[static_cast<std::size_t>(evaluation.tested.labels[row])].push_back(scores[row]);
    return binScores({byLabel[0], byLabel[1], byLabel[2]});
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

QString rarityText(const Promise& promise, float score)
{
    // Rounded down, to the first digit that is no 9 and one more.
    const double rarity = promise.rarityOf(score);
    const int decimals = std::clamp(static_cast<int>(-std::log10(1 - rarity)), 0, 4);
    const double unit = std::pow(10.0, decimals);
    return Tr::tr("Stranger than %1% of normal traffic")
        .arg(QLocale().toString(std::floor(100 * rarity * unit) / unit, 'f', decimals));
}

} // namespace flowsieve
