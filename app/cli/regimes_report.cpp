#include "app/cli/regimes_report.h"

#include "app/cli/evaluation_report.h"
#include "app/cli/terminal.h"

namespace flowsieve::cli {

namespace {

struct PointRun
{
    QString point;
    const Evaluation* evaluation;

    const DetectorResult& result() const { return evaluation->detectors.front(); }
    Measures measures() const { return evaluation->measures(result()); }
};

/// In the order in which the detectors were run.
std::vector<std::vector<PointRun>> runsByDetector(std::span<const CapturePointResult> points)
{
    QStringList names;
    std::vector<std::vector<PointRun>> runs;
    for (const CapturePointResult& point : points) {
        for (const Run& run : point.runs) {
            const QString name = run.evaluation->detectors.front().detector.name();
            if (!names.contains(name))
                names.append(name);
            runs.resize(names.size());
            runs[names.indexOf(name)].push_back({point.name, run.evaluation.get()});
        }
    }
    return runs;
}

} // namespace

QString regimesText(std::span<const CapturePointResult> points)
{
    constexpr std::array shown{Measure::Prevalence, Measure::Recall, Measure::Specificity, Measure::Precision,
                               Measure::DetectedShare};
    QStringList sections;
    for (const std::vector<PointRun>& runs : runsByDetector(points)) {
        QList<QStringList> rows{{Tr::tr("Capture point"), Tr::tr("Rows tested")}};
        for (const Measure measure : shown)
            rows.front().append(measureTitle(measure));
        for (const PointRun& run : runs) {
            const Measures measures = run.measures();
            rows.append({run.point, QString::number(run.evaluation->tested.size())});
            for (const Measure measure : shown)
                rows.back().append(percentText(
                    measures.contains(measure) ? std::optional(measures.at(measure).mean) : std::nullopt));
        }
        const PointRun& first = runs.front();
        sections.append(Tr::tr("%1 (%2), in %: %3.")
                            .arg(first.result().detector.name(), regimeTitle(first.result().regime),
                                 describeSplit(first.evaluation->settings))
                        + u'\n' + textTable(rows));
    }
    return sections.join(u"\n\n");
}

QJsonObject regimesJson(std::span<const CapturePointResult> points)
{
    QJsonObject detectors;
    std::map<QString, QJsonObject> ofPoints;
    Timings timings;
    for (const std::vector<PointRun>& runs : runsByDetector(points)) {
        const QString name = runs.front().result().detector.name();
        FoldValues values;
        std::map<QString, Confusion> classes;
        for (const PointRun& run : runs) {
            for (const auto& [measure, estimate] : run.measures())
                values[measure].push_back(estimate.mean);
            for (const GroupTally& attack : attackClasses(run.evaluation->tested, run.result().scores, 0))
                classes[attack.name] += attack.confusion;
            ofPoints[run.point][name] = reportJson({*run.evaluation}).value("detectors")[name];
            timings.add(run.evaluation->timings);
        }
        QJsonObject recalls;
        for (const auto& [className, confusion] : classes)
            recalls[className] = confusion.flaggedShare(Label::Attack).value_or(0);
        QJsonObject json = toJson(summarise(values));
        json["class_recall"] = recalls;
        detectors[name] = json;
    }
    QJsonObject byPoint;
    for (const auto& [point, json] : ofPoints)
        byPoint[point] = json;
    return {{"detectors", detectors}, {"capture_points", byPoint}, {"seconds", timings.toJson()}};
}

} // namespace flowsieve::cli
