#include "core/operations/regimes.h"

#include "core/capture/packet_columns.h"
#include "core/evaluate/studies.h"
#include "core/ingest/labels.h"

#include <algorithm>

namespace flowsieve {

namespace {

Dataset partOf(const Dataset& dataset, const QString& name, const Rows& rows)
{
    Import part{dataset.table->select(rows), dataset.summary};
    Labeller labeller;
    labeller.count(part.table);
    part.summary.rows = std::ssize(rows);
    part.summary.classes = labeller.classes();
    Dataset made = Dataset::of(std::move(part));
    made.name = Tr::tr("%1 at %2").arg(dataset.name, name);
    return made;
}

CapturePointResult compareAt(const QString& name, Dataset dataset,
                             const std::function<Settings(Settings)>& adjust, const Context& context,
                             Task& task)
{
    constexpr double unsupervisedRatio = 6;
    CapturePointResult result{name, dataset.table->rowCount()};
    const Settings published = regimeSettings(result.rows);
    const std::vector<Detector> detectors = adjust(published).detectors;
    EvaluateRequest request{std::move(dataset)};
    for (const Detector& detector : detectors) {
        Settings settings = published;
        if (detector.regime(true) == Regime::Unlabelled) {
            settings.values.set(parameter::ratio, unsupervisedRatio);
            const Parameter& treeRows = parameterNamed(u"tree-rows");
            const double third =
                std::floor(double(result.rows) * unsupervisedRatio / (unsupervisedRatio + 1) / 3);
            settings.values.set(treeRows, std::clamp(third, treeRows.minimum, treeRows.maximum));
        }
        request.settings = adjust(settings);
        request.settings.detectors = {detector};
        request.runName = detector.name();
        Task part = task.part(1.0 / double(detectors.size()));
        try {
            result.runs.push_back(runEvaluation(request, context, part));
        } catch (const Error& refusal) { // such as a point that no attack passed
            result.notes.append(
                Tr::tr("At %1, %2 was not fitted. %3").arg(name, detector.name(), refusal.message()));
        }
    }
    return result;
}

} // namespace

Source withRegimeFields(Source source)
{
    source.capture.rows = CaptureRows::Packets;
    source.choices = ImportChoices{.roles = capture::rolesOfRegimeStudy()}.overriddenBy(source.choices);
    return source;
}

Settings regimeSettings(std::size_t rows)
{
    // The paper ends with ν from 0.04 to 0.07 and γ of 0.001 or 0.002, by device. The study's ν is 0.05.
    const Study& study = *std::ranges::find(studies(), std::string_view("regimes"), &Study::name);
    Settings settings = study.appliedTo(Settings::paper(), {rows, 1});
    settings.values.set(parameterNamed(u"gamma"), 0.001);
    return settings;
}

std::vector<CapturePointResult> compareRegimes(const Dataset& dataset, const TextCells& points,
                                               const std::function<Settings(Settings)>& adjust,
                                               const Context& context, Task& task)
{
    std::map<std::string_view, Rows> rowsOfPoint;
    for (Row row = 0; row < points.size(); ++row)
        rowsOfPoint[points[row]].push_back(row);

    std::vector<CapturePointResult> results;
    for (const auto& [point, rows] : rowsOfPoint) {
        const QString name = QString::fromUtf8(point);
        Task part = task.part(double(rows.size()) / double(points.size()));
        results.push_back(compareAt(name, partOf(dataset, name, rows), adjust, context, part));
    }
    if (std::ranges::all_of(results, [](const CapturePointResult& result) { return result.runs.empty(); }))
        throw Error(results.front().notes.front());
    return results;
}

} // namespace flowsieve
