#include "core/network/autoencoder.h"

#include "core/base/error.h"
#include "core/numeric/cbor.h"

#include <QRegularExpression>

#include <algorithm>

namespace flowsieve {

LayerWidths LayerWidths::suggestedFor(std::size_t inputs)
{
    const std::size_t latent = inputs >= 250 ? 70 : std::clamp<std::size_t>(inputs / 4, 2, 50);
    return {{3 * latent, 2 * latent, latent}, true};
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
