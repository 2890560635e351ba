#include "core/evaluate/measures.h"

#include "core/base/tr.h"

namespace flowsieve {

namespace {

struct MeasureText
{
    const char* title;
    const char* help;
};

constexpr std::array<MeasureText, measureNames.names.size()> measureTexts{{
    {TR_NOOP("F1"), TR_NOOP("The harmonic mean of recall and precision.")},
    {TR_NOOP("Recall"), TR_NOOP("The share of attacks that were flagged. Also called sensitivity.")},
    {TR_NOOP("Precision"), TR_NOOP("The share of flagged rows that are attacks.")},
    {TR_NOOP("False alarms"),
     TR_NOOP("The share of benign rows that were flagged: the false-positive rate.")},
    {TR_NOOP("Accuracy"), TR_NOOP("The share of all labelled rows that were judged rightly.")},
    {TR_NOOP("AUROC"),
     TR_NOOP("The chance that an attack scores higher than a benign row, whatever the threshold.")},
    {TR_NOOP("Avg. precision"),
     TR_NOOP("The area under the precision–recall curve, whatever the threshold.")},
    {TR_NOOP("Recall at 1%"), TR_NOOP("Recall at the threshold that flags 1% of the tested benign rows.")},
    {TR_NOOP("Specificity"), TR_NOOP("The share of benign rows that were passed.")},
    {TR_NOOP("Detected share"), TR_NOOP("Flagged attacks, as a share of all labelled rows.")},
    {TR_NOOP("Prevalence"), TR_NOOP("Attacks, as a share of all labelled rows.")},
    {TR_NOOP("Flagged"), TR_NOOP("The share of all tested rows that were flagged.")},
}};

} // namespace

std::vector<Measure> allMeasures()
{
    std::vector<Measure> measures(measureTexts.size());
    for (std::size_t index = 0; index < measures.size(); ++index)
        measures[index] = static_cast<Measure>(index);
    return measures;
}

QString measureTitle(Measure measure)
{
    return Tr::tr(measureTexts.at(static_cast<std::size_t>(measure)).title);
}

QString measureHelp(Measure measure)
{
    return Tr::tr(measureTexts.at(static_cast<std::size_t>(measure)).help);
}

Measures summarise(const FoldValues& values)
{
    Measures measures;
    for (const auto& [measure, ofFolds] : values)
        measures[measure] = estimateOf(ofFolds);
    return measures;
}

QJsonObject toJson(const Measures& measures)
{
    QJsonObject json;
    for (const Measure measure : allMeasures())
        json[measureNames(measure)] = QJsonValue::Null;
    for (const auto& [measure, estimate] : measures)
        json[measureNames(measure)] = QJsonObject{{"mean", estimate.mean}, {"std", estimate.deviation}};
    return json;
}

Measures measuresFromJson(const QJsonObject& json)
{
    Measures measures;
    for (const Measure measure : allMeasures()) {
        if (const QJsonValue value = json[measureNames(measure)]; value.isObject())
            measures[measure] = {value["mean"].toDouble(), value["std"].toDouble()};
    }
    return measures;
}

} // namespace flowsieve
