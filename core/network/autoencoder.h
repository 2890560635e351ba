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

    /// The same taper, to a latent vector that is sized by how many inputs really vary in these rows.
    static LayerWidths chosenFor(const FeatureRows& features);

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

    /// Trains until rows that it does not learn from are rebuilt no better. The plan's epochs do not count.
    static Autoencoder fitUntilSettled(const FeatureRows& features, const LayerWidths& layers,
                                       TrainingPlan plan, Task& task);

    QCborMap save() const;
    static Autoencoder load(const QCborMap& saved, std::size_t inputs);
};

} // namespace flowsieve
