// The autoencoder, whose narrow middle layer gives each row its latent vector.
#pragma once

#include "core/network/training.h"

#include <QCborMap>

namespace flowsieve {

/// The encoder's layers, from the input side to the latent vector. The decoder mirrors them.
struct LayerWidths
{
    std::vector<std::size_t> widths;
    bool areSuggested = false; ///< For some data, and not chosen by the user.

    /// The two shapes of Wang et al. (2023) for inputs as wide as theirs, and the same taper for fewer.
    static LayerWidths suggestedFor(std::size_t inputs);

    /// From and to text such as "210-140-70". Empty text gives no widths.
    static LayerWidths parse(const QString& text);
    QString text() const;

    bool operator==(const LayerWidths&) const = default;
};

struct Autoencoder
{
    Network encoder;
    Network decoder; ///< Its last layer is linear.
    std::vector<float> losses;

    static Autoencoder fit(const FeatureRows& features, const LayerWidths& layers, Biases biases,
                           const TrainingPlan& plan, Task& task);

    QCborMap save() const;
    static Autoencoder load(const QCborMap& saved, std::size_t inputs);
};

} // namespace flowsieve
