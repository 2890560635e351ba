// How well the detector did, alone and beside the others of its run.
#include "ui/report/sections.h"
#include "ui/theme/text.h"
#include "ui/widgets/run_text.h"

#include <algorithm>
#include <numeric>

namespace flowsieve::report {

namespace {

/// The report's own detector first.
std::vector<std::size_t> detectorsOf(const Subject& subject)
{
    std::vector<std::size_t> order(subject.run.results.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_partition(order, [&](std::size_t index) { return index == subject.detector; });
    return order;
}

QString detectorName(const Subject& subject, std::size_t index)
{
    return subject.run.settings.detectors[index].name();
}

std::vector<Measure> measuresAmong(const Subject& subject, std::vector<Measure> wanted)
{
    std::erase_if(wanted, [&](Measure measure) {
        return !subject.run.results[subject.detector].measures.contains(measure);
    });
    return wanted;
}

void addMeasures(Content& content, const Subject& subject)
{
    Grid grid{.percents = {17, 14}};
    for (const Measure measure :
         measuresAmong(subject, {Measure::Recall, Measure::FalseAlarms, Measure::Precision, Measure::F1,
                                 Measure::Accuracy, Measure::Auroc, Measure::AveragePrecision,
                                 Measure::RecallAtOnePercent, Measure::Prevalence, Measure::FlaggedShare})) {
        const Measures& measures = subject.run.results[subject.detector].measures;
        grid.rows.push_back({{measureTitle(measure)},
                             {measureText(measures, measure, subject.evaluation), Cell::Number, true},
                             {measureHelp(measure), Cell::Muted}});
    }
    content.add(grid);
}

void addScores(Content& content, const Subject& subject)
{
    const ScoreBins bins = scoreBinsOf(subject.evaluation, subject.detector);

    Histogram histogram{{Tr::tr("Share of the group's rows"), ValueFormat::Share, Axis::Spacing::SquareRoot}};
    const auto addSeries = [&](const QString& name, Tone tone, const std::vector<qint64>& counts) {
        const auto total = static_cast<double>(std::reduce(counts.begin(), counts.end()));
        if (total == 0)
            return;
        Series& series = histogram.series.emplace_back(Series{name, tone});
        for (const qint64 count : counts)
            series.values.push_back(static_cast<double>(count) / total);
    };
    addSeries(Tr::tr("Benign"), Tone::Benign, bins.benign);
    addSeries(Tr::tr("Attack"), Tone::Attack, bins.attack);
    addSeries(Tr::tr("Unlabelled"), Tone::Unlabelled, bins.unlabelled);

    const Scale scale({.minimum = bins.low, .maximum = bins.high});
    for (const Tick& tick : scale.ticks(10))
        histogram.marks.push_back({scale.toUnit(tick.value), tick.label});
    histogram.line = {std::clamp(scale.toUnit(subject.flagging().threshold), 0.0, 1.0), Tr::tr("Threshold")};
    content.add(
        Heading{Tr::tr("Scores"),
                Tr::tr("Higher is more unusual, and rows to the right of the threshold are flagged. The "
                       "outermost bars include all that lies beyond them."),
                Heading::Subsection});
    content.add(histogram);
}

void addComparison(Content& content, const Subject& subject)
{
    if (subject.run.results.size() < 2)
        return;
    std::vector<Measure> measures = measuresAmong(
        subject, {Measure::Recall, Measure::FalseAlarms, Measure::Precision, Measure::F1, Measure::Auroc});
    if (measures.size() < 2)
        measures.push_back(Measure::FlaggedShare);
    Grid grid{{{Tr::tr("Detector")}, {Tr::tr("Regime")}}};
    for (const Measure measure : measures)
        grid.header.push_back({measureTitle(measure), Cell::Number});
    for (const std::size_t index : detectorsOf(subject)) {
        const bool own = index == subject.detector;
        std::vector<Cell> row{{detectorName(subject, index), Cell::Text, own},
                              {regimeTitle(subject.evaluation.detectors[index].regime), Cell::Muted}};
        for (const Measure measure : measures)
            row.push_back({measureText(subject.run.results[index].measures, measure, subject.evaluation),
                           Cell::Number, own});
        grid.rows.push_back(row);
    }
    content.add(Heading{Tr::tr("Comparison with baselines"),
                        Tr::tr("Other detectors, tested on the same rows."), Heading::Subsection});
    content.add(grid);
}

void addMatrices(Content& content, const Subject& subject)
{
    content.add(Heading{Tr::tr("Confusion matrices"),
                        Tr::tr("What the rows were labelled, against what each detector did with them."),
                        Heading::Subsection});
    Matrices pair;
    for (const std::size_t index : detectorsOf(subject)) {
        pair.matrices.push_back({detectorName(subject, index), cellsOf(subject.confusionOf(index))});
        if (pair.matrices.size() == 2)
            content.add(std::exchange(pair, {}));
    }
    if (!pair.matrices.empty())
        content.add(pair);
}

void addClasses(Content& content, const Subject& subject)
{
    constexpr std::size_t mostClasses = 40;
    constexpr std::size_t mostDetectors = 5;
    std::vector<std::size_t> detectors = detectorsOf(subject);
    detectors.resize(std::min(detectors.size(), mostDetectors));

    // In a PDF, a column without a width takes room from those that have one.
    constexpr int detectorPercent = 12;
    Grid grid{{{Tr::tr("Class")}, {Tr::tr("Rows"), Cell::Number}, {}},
              {},
              {20, 9, 71 - detectorPercent * static_cast<int>(detectors.size())}};
    grid.percents.resize(grid.percents.size() + detectors.size(), detectorPercent);
    QString lead = Tr::tr("The share of each kind of attack that was flagged.");
    for (const std::size_t index : detectors) {
        const bool own = index == subject.detector;
        std::vector<GroupTally> classes =
            attackClasses(subject.evaluation.tested, subject.evaluation.detectors[index].scores,
                          subject.run.results[index].threshold);
        if (own && classes.size() > mostClasses)
            lead +=
                u' ' + Tr::tr("These are the %1 largest of %2 classes.").arg(mostClasses).arg(classes.size());
        classes.resize(std::min(classes.size(), mostClasses));
        grid.header.push_back({detectorName(subject, index), Cell::Number});
        for (std::size_t row = 0; const auto& [name, counts] : classes) {
            const double recall = counts.flaggedShare(Label::Attack).value_or(0);
            if (own)
                grid.rows.push_back(
                    {{name}, {countText(counts.count(Label::Attack)), Cell::Number}, {.bar = recall}});
            grid.rows[row++].push_back({shareText(recall), Cell::Number, own});
        }
    }
    if (grid.rows.empty())
        return;
    content.add(Heading{Tr::tr("Recall by attack class"), lead, Heading::Subsection});
    content.add(grid);
}

} // namespace

void addQuality(Content& content, const Subject& subject)
{
    const bool labelled = hasLabels(subject.confusionOf(subject.detector));
    QString lead = Tr::tr("Detector %1 · %2.")
                       .arg(detectorName(subject, subject.detector),
                            methodText(subject.run, subject.evaluation.detectors[subject.detector]));
    if (labelled && subject.evaluation.tested.foldCount > 1)
        lead += u' ' + Tr::tr("Figures are the mean ± the standard deviation over the folds.");
    content.add(Heading{labelled ? Tr::tr("Detection quality") : Tr::tr("Detection"), lead});
    if (labelled)
        addMeasures(content, subject);
    addScores(content, subject);
    addClasses(content, subject);
    addComparison(content, subject);
    if (labelled)
        addMatrices(content, subject);
}

} // namespace flowsieve::report
