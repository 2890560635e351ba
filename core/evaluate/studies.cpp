#include "core/evaluate/studies.h"

#include <algorithm>
#include <cmath>

namespace flowsieve {

namespace {

/// Arunraj et al. start from ν = the expected share of attacks and γ = 1 / inputs, and grow each tree to
/// depth 8 on a third of the training rows.
void setRegimeValues(ParameterValues& values, DataShape data)
{
    constexpr double ratio = 5;
    const double trainingRows = static_cast<double>(data.rows) * ratio / (ratio + 1);
    const Parameter& treeRows = parameterNamed(u"tree-rows");
    values.set(parameter::split, static_cast<double>(Split::Ratio));
    values.set(parameter::ratio, ratio);
    values.set(parameterNamed(u"nu"), 0.05);
    values.set(parameterNamed(u"gamma"), std::ceil(1e5 / static_cast<double>(data.inputs)) / 1e5);
    values.set(parameterNamed(u"tree-depth"), 8);
    values.set(treeRows, std::clamp(std::floor(trainingRows / 3), treeRows.minimum, treeRows.maximum));
}

} // namespace

Settings Study::appliedTo(Settings settings, DataShape data) const
{
    settings.detectors = Settings::parseDetectors(detectors);
    settings.values.unset(parameter::falseAlarms); // the papers go by the percentile
    settings.sweep.clear();
    for (const QString& axis : sweep)
        settings.sweep.push_back(SweepAxis::parse(axis));
    if (adjust)
        adjust(settings.values, data);
    return settings;
}

std::span<const Study> studies()
{
    static const QStringList mixtures{"ocsvm-gmm", "gmm", "ocsvm-gmm@raw", "gmm@raw"};
    static const std::vector<Study> all{
        {"baselines",
         TR_NOOP("Baselines"),
         TR_NOOP("The two-stage method beside every other benign-only detector."),
         {"ocsvm-gmm", "ocsvm", "gmm", "ae", "kde", "iforest", "dsvdd", "knn"}},
        {"latent-raw",
         TR_NOOP("Latent against raw"),
         TR_NOOP("What the autoencoder adds: each detector with and without it."),
         {"ocsvm-gmm", "ocsvm-gmm@raw", "ocsvm", "ocsvm@raw", "gmm", "gmm@raw", "kde", "kde@raw", "iforest",
          "iforest@raw"}},
        {"components",
         TR_NOOP("Components"),
         TR_NOOP("The mixture with 1 to 20 components, on latent and on raw features."),
         mixtures,
         {"components=1,5,10,15,20"}},
        {"percentile",
         TR_NOOP("Percentile"),
         TR_NOOP("The threshold from the 80th to the 99th percentile, on latent and on raw features."),
         mixtures,
         {"percentile=80,85,90,95,99"}},
        {"nu-gamma",
         TR_NOOP("ν × γ grid"),
         TR_NOOP("The SVM's two settings, alone and as the first stage."),
         {"ocsvm-gmm", "ocsvm"},
         {"nu=0.001,0.01,0.05,0.1", "gamma=0.01,0.1,1,10"}},
        {"regimes",
         TR_NOOP("Three regimes"),
         TR_NOOP("Supervised against benign-only against unlabelled, split 5:1."),
         {"logistic", "lasso", "ocsvm@raw", "iforest@raw@unlabelled"},
         {},
         setRegimeValues},
    };
    return all;
}

} // namespace flowsieve
