#include "core/workspace/run_details.h"

#include "core/base/json_arrays.h"

namespace flowsieve {

namespace {

template <typename Number>
QJsonArray numberArray(const std::vector<Number>& numbers)
{
    return arrayOf(numbers, [](double number) { return number; });
}

template <typename Number>
std::vector<Number> numbersOf(const QJsonValue& array)
{
    return vectorOf(array, [](const QJsonValue& value) { return static_cast<Number>(value.toDouble()); });
}

QJsonObject detectorJson(const DetectorResult& result)
{
    return {{"regime", regimeNames(result.regime)},
            {"fit_seconds", result.fitSeconds},
            {"rows_per_second", result.rowsPerSecond},
            {"promise", result.promise ? result.promise->toJson() : QJsonValue()},
            {"chosen", result.chosen.lists},
            {"repeated_share", result.repeatedShare ? QJsonValue(*result.repeatedShare) : QJsonValue()},
            {"models", QJsonArray::fromStringList(result.modelKeys)}};
}

QJsonArray projectedJson(const ProjectedRow& point)
{
    return {qint64{point.row}, point.place.x(), point.place.y()};
}

ProjectedRow projectedFrom(const QJsonValue& json)
{
    return {static_cast<Row>(json[0].toInteger()), {json[1].toDouble(), json[2].toDouble()}};
}

QJsonObject sweepPointJson(const SweepPoint& point)
{
    return {{"values", numberArray(point.values)},
            {"measures", arrayOf(point.measures, [](const Measures& measures) { return toJson(measures); })}};
}

SweepPoint sweepPointFrom(const QJsonValue& json)
{
    return {numbersOf<double>(json["values"]), vectorOf(json["measures"], [](const QJsonValue& value) {
                return measuresFromJson(value.toObject());
            })};
}

} // namespace

QJsonObject detailsOf(const Evaluation& evaluation)
{
    return {
        {"detectors", arrayOf(evaluation.detectors, detectorJson)},

        {"notes", QJsonArray::fromStringList(evaluation.notes)},
        {"suspects", toJson(evaluation.suspects)},
        {"seconds", evaluation.timings.toJson()},
        {"losses", arrayOf(evaluation.losses, numberArray<float>)},
        {"projection", arrayOf(evaluation.projection, projectedJson)},
        {"sweep", arrayOf(evaluation.sweep, sweepPointJson)},
    };
}

Evaluation evaluationFrom(Settings settings, const QJsonObject& details)
{
    Evaluation evaluation{
        .settings = std::move(settings),
        .notes = details["notes"].toVariant().toStringList(),
        .suspects = suspectsFromJson(details["suspects"]),
        .timings = Timings::fromJson(details["seconds"].toObject()),
        .losses = vectorOf(details["losses"], numbersOf<float>),
        .projection = vectorOf(details["projection"], projectedFrom),
        .sweep = vectorOf(details["sweep"], sweepPointFrom),
    };
    std::erase_if(evaluation.sweep, [&](const SweepPoint& point) {
        return point.values.size() != evaluation.settings.sweep.size()
               || point.measures.size() != evaluation.settings.detectors.size();
    });
    for (int index = 0; const Detector& detector : evaluation.settings.detectors) {
        const QJsonValue json = details["detectors"][index++];
        evaluation.detectors.push_back({
            .detector = detector,
            .regime = regimeNames.parse(json["regime"].toString()).value_or(Regime::BenignOnly),
            .fitSeconds = json["fit_seconds"].toDouble(),
            .rowsPerSecond = json["rows_per_second"].toDouble(),
            .promise = Promise::fromJson(json["promise"]),
            .chosen = {json["chosen"].toObject()},
            .repeatedShare = json["repeated_share"].isDouble()
                                 ? std::optional(json["repeated_share"].toDouble())
                                 : std::nullopt,
            .modelKeys = json["models"].toVariant().toStringList(),
        });
    }
    return evaluation;
}

} // namespace flowsieve
