#include "core/network/autoencoder.h"

#include "core/base/error.h"
#include "core/numeric/cbor.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace flowsieve {

LayerWidths LayerWidths::suggestedFor(std::size_t inputs)
{
    const std::size_t latent = inputs >= 250 ? 70 : std::clamp<std::size_t>(inputs / 4, 2, 50);
    return {{3 * latent, 2 * latent, latent}, true};
}

LayerWidths LayerWidths::chosenFor(const FeatureRows& features)
{
    // A level varies enough to count if at least one row in a hundred has it.
    std::vector<std::size_t> rowsWith(features.width);
    for (const std::uint32_t input : features.hot)
        ++rowsWith[input];
    std::size_t varying =
        std::ranges::count_if(rowsWith, [&](std::size_t rows) { return 100 * rows >= features.rows(); });
    for (std::size_t row = 0; row < features.rows(); ++row) {
        for (std::size_t input = 0; input < features.numbers.columns(); ++input)
            rowsWith[input] += features.numbers.row(row)[input] != features.numbers.row(0)[input] ? 1 : 0;
    }
    varying += std::ranges::count_if(std::span(rowsWith).first(features.numbers.columns()),
                                     [](std::size_t rows) { return rows > 0; });
    const std::size_t latent = std::clamp<std::size_t>(varying / 8 * 4, 4, 32);
    return {{3 * latent, 2 * latent, latent}};
}

LayerWidths LayerWidths::parse(const QString& text)
{
    constexpr qsizetype mostLayers = 8;
    constexpr uint widest = 2048;

    static const QRegularExpression separator(QStringLiteral(R"(\s*[-–,]\s*|\s+)"));
    LayerWidths layers;
    if (text.trimmed().isEmpty())
        return layers;
    const QStringList parts = text.trimmed().split(separator);
    for (const QString& part : parts) {
        const uint width = part.toUInt();
        if (width == 0 || width > widest || parts.size() > mostLayers) {
            throw Error(
                Tr::tr(
                    "Layers (--layers) must be up to %1 widths from 1 to %2, such as 210-140-70, not \"%3\".")
                    .arg(QString::number(mostLayers), QString::number(widest), text));
        }
        layers.widths.push_back(width);
    }
    return layers;
}

QString LayerWidths::text() const
{
    QStringList parts;
    for (const std::size_t width : widths)
        parts.append(QString::number(width));
    return parts.join(u'-');
}

Autoencoder Autoencoder::fit(const FeatureRows& features, const LayerWidths& layers, Biases biases,
                             const TrainingPlan& plan, Task& task)
{
    std::vector<std::size_t> widths{features.width};
    widths.insert(widths.end(), layers.widths.begin(), layers.widths.end());
    widths.insert(widths.end(), layers.widths.rbegin() + 1, layers.widths.rend());
    widths.push_back(features.width);

    Random random(plan.seed);
    Network whole = Network::random(widths, biases, random);
    whole.layers.back().slopes.clear();
    std::vector<float> losses = train(whole, features, {}, plan, task);

    const auto middle = whole.layers.begin() + std::ssize(layers.widths);
    return {{{whole.layers.begin(), middle}}, {{middle, whole.layers.end()}}, std::move(losses)};
}

Autoencoder Autoencoder::fitUntilSettled(const FeatureRows& features, const LayerWidths& layers,
                                         TrainingPlan plan, Task& task)
{
    constexpr std::size_t mostWatchedRows = 1000;
    constexpr std::size_t mostSteps = 2000;
    constexpr std::size_t patientSteps = 300;
    constexpr double plainGain = 0.95;

    Random random(plan.seed);
    std::vector<std::uint32_t> rows = indices(features.rows());
    std::ranges::shuffle(rows, random);
    const std::size_t watchedRows = std::min(rows.size() / 10 + 1, mostWatchedRows);
    const FeatureRows watched = features.select(std::span(rows).first(watchedRows));
    const FeatureRows learnt = features.select(std::span(rows).subspan(watchedRows));
    const Matrix wanted = watched.dense();

    const std::size_t stepsPerEpoch = (learnt.rows() + plan.batch - 1) / plan.batch;
    const std::size_t patience = std::max<std::size_t>(patientSteps / stepsPerEpoch, 2);
    plan.epochs = std::clamp(static_cast<int>(mostSteps / stepsPerEpoch), 1,
                             static_cast<int>(parameter::epochs.initial));
    plan.hasSettled = [&, best = HUGE_VAL, waited = 0U](const Network& network) mutable {
        const double loss = squaredDistance(network.outputsOf(watched).values(), wanted.values());
        if (loss >= plainGain * best)
            return ++waited >= patience;
        best = loss;
        waited = 0;
        return false;
    };
    return fit(learnt, layers, Biases::With, plan, task);
}

QCborMap Autoencoder::save() const
{
    return {{"encoder", encoder.save()}, {"decoder", decoder.save()}, {"losses", toCbor(losses)}};
}

Autoencoder Autoencoder::load(const QCborMap& saved, std::size_t inputs)
{
    Network encoder = Network::load(saved["encoder"], inputs);
    Network decoder = Network::load(saved["decoder"], encoder.outputs());
    expectIntact(decoder.outputs() == inputs);
    return {std::move(encoder), std::move(decoder), floatsFrom(saved["losses"])};
}

} // namespace flowsieve
