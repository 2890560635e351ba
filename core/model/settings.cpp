#include "core/model/settings.h"

#include "core/base/error.h"
#include "core/detect/registry.h"
#include "core/filter/filter.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>

namespace flowsieve {

namespace {

void addParameters(Parameters& to, const Parameters& more)
{
    for (const Parameter* parameter : more) {
        if (std::ranges::count(to, parameter) == 0)
            to.push_back(parameter);
    }
}

bool hasSum(std::span<const Detector> detectors)
{
    return std::ranges::count(detectors, Join::Sum, &Detector::join) > 0;
}

Parameters parametersOf(Split split)
{
    switch (split) {
    case Split::Folds:
    case Split::Duplicates:
        return {&parameter::folds, &parameter::runFolds};
    case Split::Ratio:
    case Split::Time:
        return {&parameter::ratio};
    case Split::Attacks:
        return {&parameter::runFolds};
    }
    return {};
}

} // namespace

Parameters networkParameters()
{
    return {&parameter::epochs, &parameter::batch, &parameter::learningRate};
}

Parameters scorerParameters()
{
    Parameters parameters;
    for (const ScorerKind& kind : scorerKinds())
        addParameters(parameters, kind.parameters);
    return parameters;
}

Parameters tuningParameters()
{
    return {&parameter::scaling, &parameter::context, &parameter::bursts, &parameter::trim};
}

Parameters optionalParameters()
{
    return {&parameter::falseAlarms,       &parameter::percentile,    &parameter::epochs,
            &parameterNamed(u"nu"),        &parameterNamed(u"gamma"), &parameterNamed(u"components"),
            &parameterNamed(u"neighbours")};
}

bool isOptional(const Parameter& parameter)
{
    return std::ranges::count(optionalParameters(), &parameter) > 0;
}

Parameters splitParameters()
{
    return {&parameter::split, &parameter::folds, &parameter::runFolds, &parameter::ratio};
}

Parameters allParameters()
{
    Parameters parameters{&parameter::falseAlarms};
    addParameters(parameters, networkParameters());
    addParameters(parameters, scorerParameters());
    addParameters(parameters, {&parameter::percentile});
    addParameters(parameters, tuningParameters());
    addParameters(parameters, splitParameters());
    addParameters(parameters, {&parameter::seed});
    return parameters;
}

const Parameter& parameterNamed(QStringView key)
{
    QStringList keys;
    for (const Parameter* parameter : allParameters()) {
        keys.append(QLatin1String(parameter->key));
        if (keys.last() == key)
            return *parameter;
    }
    throw Error(Tr::tr("There is no setting \"%1\". There are %2.").arg(key, keys.join(u", ")));
}

SweepAxis SweepAxis::parse(const QString& text)
{
    static const QRegularExpression separator(QStringLiteral(R"([,;\s]+)"));
    SweepAxis axis{&parameterNamed(text.section(u'=', 0, 0).trimmed())};
    for (const QString& value : text.section(u'=', 1).split(separator, Qt::SkipEmptyParts))
        axis.values.push_back(axis.parameter->parse(value));
    std::ranges::sort(axis.values);
    axis.values.erase(std::ranges::unique(axis.values).begin(), axis.values.end());
    if (axis.values.empty())
        throw Error(
            Tr::tr("A sweep needs values to try, as in nu=0.01,0.05,0.1, but \"%1\" has none.").arg(text));
    return axis;
}

QString SweepAxis::text() const
{
    QStringList texts;
    for (const double value : values)
        texts.append(parameter->text(value));
    return QLatin1String(parameter->key) + u'=' + texts.join(u',');
}

Settings Settings::automatic()
{
    Settings settings{parseDetectors({"auto"})};
    settings.set(parameter::falseAlarms, parameter::falseAlarms.initial);
    return settings;
}

Settings Settings::paper()
{
    Settings settings;
    for (const Parameter* parameter : optionalParameters())
        settings.set(*parameter, parameter->initial);
    const Parameter& boundaryRows = parameterNamed(u"boundary-rows");
    settings.values.set(boundaryRows, boundaryRows.parse("libsvm"));
    return settings;
}

void Settings::set(const Parameter& parameter, double value)
{
    values.set(parameter, value);
    if (&parameter == &parameter::falseAlarms)
        values.unset(parameter::percentile);
    else if (&parameter == &parameter::percentile)
        values.unset(parameter::falseAlarms);
}

double Settings::percentile() const
{
    const bool followsBudget =
        (values.isSet(parameter::falseAlarms) || hasSum(detectors)) && !values.isSet(parameter::percentile);
    return followsBudget ? 100 - 100 * values[parameter::falseAlarms] : values[parameter::percentile];
}

double Settings::falseAlarms() const
{
    constexpr double smallest = 1e-9; // for the 100th percentile
    const bool followsPercentile =
        values.isSet(parameter::percentile) || !(values.isSet(parameter::falseAlarms) || hasSum(detectors));
    return followsPercentile ? std::max((100 - values[parameter::percentile]) / 100, smallest)
                             : values[parameter::falseAlarms];
}

QString Settings::shownText(const Parameter& parameter) const
{
    if (leavesOpen(parameter))
        return Tr::tr("auto");
    if (&parameter != &parameter::percentile && &parameter != &parameter::falseAlarms)
        return parameter.shownText(values[parameter]);
    // Whichever follows from the other is rounded, to lose the noise of the subtraction.
    const double value = &parameter == &parameter::percentile ? percentile() : falseAlarms();
    return parameter.shownText(QString::number(value, 'g', 10).toDouble());
}

EncodingOptions Settings::tunedEncoding() const
{
    return {values.choice<Scaling>(parameter::scaling), true, values.whole(parameter::context) == 0};
}

bool Settings::leavesOpen(const Parameter& parameter) const
{
    return !values.isSet(parameter) && isOptional(parameter) && &parameter != &parameter::percentile
           && &parameter != &parameter::falseAlarms && hasSum(detectors);
}

std::vector<Detector> Settings::parseDetectors(const QStringList& names)
{
    std::vector<Detector> parsed;
    for (const QString& name : names) {
        if (Detector detector = Detector::parse(name); std::ranges::count(parsed, detector) == 0)
            parsed.push_back(std::move(detector));
    }
    return parsed;
}

QStringList Settings::detectorNames() const
{
    QStringList names;
    for (const Detector& detector : detectors)
        names.append(detector.name());
    return names;
}

bool Settings::uses(const Parameter& parameter) const
{
    Parameters used = parametersOf(values.choice<Split>(parameter::split));
    addParameters(used, {&parameter::split, &parameter::seed});
    if (usesLayers())
        addParameters(used, networkParameters());
    for (const Member& member : membersOf(detectors)) {
        Parameters own = member.kind->parameters;
        if (member.isTuned) {
            // Where a scorer itself would draw the line makes no difference to a sum.
            std::erase(own, &parameterNamed(u"boundary-rows"));
            addParameters(own, tuningParameters());
        }
        addParameters(used, own);
        if (member.isTuned || !member.kind->hasOwnBoundary)
            addParameters(used, {&parameter::percentile, &parameter::falseAlarms});
    }
    return std::ranges::count(used, &parameter) > 0;
}

bool Settings::usesLayers() const
{
    return std::ranges::any_of(membersOf(detectors), &Member::usesNetworkSettings);
}

void Settings::check() const
{
    constexpr std::size_t mostSweepPoints = 400;

    if (detectors.empty())
        throw Error(Tr::tr("Choose at least one detector."));
    for (const QString& filter : {trainIf, testIf, excludeIf}) {
        if (!filter.isEmpty())
            Filter::parse(filter);
    }
    if (sweep.size() > 2 || (sweep.size() == 2 && sweep[0].parameter == sweep[1].parameter))
        throw Error(Tr::tr("A sweep varies one setting, or two different ones."));
    std::size_t points = 1;
    for (const SweepAxis& axis : sweep) {
        if (!uses(*axis.parameter)) {
            throw Error(
                Tr::tr("A sweep over %1 would change nothing: these detectors and this split do not use it.")
                    .arg(QLatin1String(axis.parameter->key)));
        }
        points *= axis.values.size();
    }
    if (points > mostSweepPoints)
        throw Error(Tr::tr("A sweep may have %1 points; this one has %2.").arg(mostSweepPoints).arg(points));
}

QJsonObject Settings::toJson() const
{
    QJsonObject json = values.toJson(allParameters());
    json["detectors"] = QJsonArray::fromStringList(detectorNames());
    json["layers"] = layers.text();
    json["layers_suggested"] = layers.areSuggested;
    json["percentile"] = percentile();
    json["false-alarms"] = falseAlarms();
    QJsonArray unset;
    for (const Parameter* parameter : optionalParameters()) {
        if (!values.isSet(*parameter))
            unset.append(parameter->key);
    }
    json["unset"] = unset;
    json["exclude-if"] = excludeIf;
    json["optimistic"] = optimistic;
    json["train-if"] = trainIf;
    json["test-if"] = testIf;
    QJsonArray axes;
    for (const SweepAxis& axis : sweep)
        axes.append(axis.text());
    json["sweep"] = axes;
    return json;
}

Settings Settings::fromJson(const QJsonObject& json)
{
    const QStringList unset = json["unset"].toVariant().toStringList();
    QJsonObject given = json;
    for (const QString& key : unset)
        given.remove(key);
    Settings settings{parseDetectors(json["detectors"].toVariant().toStringList()),
                      LayerWidths::parse(json["layers"].toString()),
                      ParameterValues::fromJson(given, allParameters()),
                      {},
                      json["optimistic"].toBool(),
                      json["train-if"].toString(),
                      json["test-if"].toString(),
                      json["exclude-if"].toString()};
    settings.layers.areSuggested = json["layers_suggested"].toBool();
    for (const QString& axis : json["sweep"].toVariant().toStringList())
        settings.sweep.push_back(SweepAxis::parse(axis));
    return settings;
}

} // namespace flowsieve
