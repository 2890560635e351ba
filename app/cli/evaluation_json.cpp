#include "app/cli/evaluation_report.h"

#include <QJsonArray>

namespace flowsieve::cli {

namespace {

QJsonValue orNull(std::optional<double> value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

QJsonObject detectorJson(const EvaluationReport& report, const DetectorResult& result)
{
    const TestedRows& tested = report.evaluation.tested;
    QJsonObject json = toJson(report.evaluation.measures(result));
    json["regime"] = regimeNames(result.regime);
    json["confusion"] = confusionJson(tally(tested, result.scores, 0).overall);
    json["repeated_share"] = orNull(result.repeatedShare);
    json["fit_seconds"] = result.fitSeconds;
    json["rows_per_second"] = std::round(result.rowsPerSecond);

    if (result.promise) {
        json["promised_fpr"] = result.promise->budget;
        json["chosen"] = result.chosen.lists;
    }

    QJsonObject recalls;
    for (const GroupTally& attack : attackClasses(tested, result.scores, 0))
        recalls[attack.name] = orNull(attack.confusion.flaggedShare(Label::Attack));
    json["class_recall"] = recalls;

    if (!report.groupsName.isEmpty()) {
        QJsonObject groups;
        for (const GroupTally& group : breakDown(tested, report.groups, result.scores, 0))
            groups[group.name] = confusionJson(group.confusion);
        json["by"] = groups;
    }
    return json;
}

QJsonObject pointJson(const SweepPoint& point, const Settings& settings)
{
    QJsonObject values;
    for (std::size_t axis = 0; axis < point.values.size(); ++axis) {
        const Parameter& parameter = *settings.sweep[axis].parameter;
        ParameterValues value;
        value.set(parameter, point.values[axis]);
        values[parameter.key] = value.toJson({&parameter})[parameter.key];
    }
    QJsonObject detectors;
    for (std::size_t index = 0; index < point.measures.size(); ++index)
        detectors[settings.detectors[index].name()] = toJson(point.measures[index]);
    return {{"values", values}, {"detectors", detectors}};
}

} // namespace

QJsonObject confusionJson(const Confusion& confusion)
{
    return {
        {"rows", confusion.total()},
        {"flagged", confusion.flagged()},
        {"tp", confusion.count(Label::Attack, true)},
        {"fn", confusion.count(Label::Attack, false)},
        {"fp", confusion.count(Label::Benign, true)},
        {"tn", confusion.count(Label::Benign, false)},
        {"recall", orNull(confusion.flaggedShare(Label::Attack))},
        {"fpr", orNull(confusion.flaggedShare(Label::Benign))},
    };
}

QJsonObject reportJson(const EvaluationReport& report)
{
    const Evaluation& evaluation = report.evaluation;
    QJsonObject detectors;
    for (const DetectorResult& result : evaluation.detectors)
        detectors[result.detector.name()] = detectorJson(report, result);
    QJsonObject json{
        {"detectors", detectors},
        {"folds", static_cast<qint64>(evaluation.tested.foldCount)},
        {"tested_rows", static_cast<qint64>(evaluation.tested.size())},
        {"settings", evaluation.settings.toJson()},
        {"notes", QJsonArray::fromStringList(evaluation.notes)},
        {"suspects", toJson(evaluation.suspects)},
        {"seconds", evaluation.timings.toJson()},
    };
    if (!evaluation.sweep.empty()) {
        QJsonArray points;
        for (const SweepPoint& point : evaluation.sweep)
            points.append(pointJson(point, evaluation.settings));
        json["sweep"] = points;
    }
    return json;
}

} // namespace flowsieve::cli
