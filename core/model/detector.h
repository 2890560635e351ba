// A detector is a recipe: one scorer, two joined by AND or OR, or the self-tuning sum of several. Its name
// says all of it:
//   gmm    gmm@raw    gmm@raw@unlabelled    gmm-or-ae    ocsvm-gmm (the same as ocsvm-and-gmm)
//   auto    auto@unlabelled    auto:knn+pairs (the same recipe with other members)
#pragma once

#include "core/detect/scorer.h"

namespace flowsieve {

/// A scorer, with the space that it works in and the rows that it learns from.
struct Member
{
    const ScorerKind* kind = nullptr;
    Space space = Space::Latent;
    Regime regime = Regime::BenignOnly;
    bool isTuned = false; ///< Part of a sum: it chooses its own settings, and is calibrated on held-out rows.

    static Member defaultFor(const ScorerKind& kind) { return {&kind, kind.space, kind.regime}; }

    QString name() const;
    bool usesNetworkSettings() const { return space == Space::Latent || kind->hasOwnNetwork; }

    /// Its weight in a sum.
    double votes() const;

    bool operator==(const Member&) const = default;
};

enum class Join { And, Or, Sum };

struct Detector
{
    std::vector<Member> members;
    Join join = Join::And;

    /// Throws an Error that lists the names there are.
    static Detector parse(const QString& name);

    QString name() const;

    /// In words, such as "One-class SVM AND Gaussian mixture, on latent vectors".
    QString description() const;

    /// That of the member which sees most of the labels. Without labels, nothing can be benign-only.
    Regime regime(bool dataIsLabelled) const;

    /// For AND and OR: joins a member's scores into those of the members before it.
    void combine(std::vector<float>& scores, std::vector<float> memberScores) const;

    bool operator==(const Detector&) const = default;
};

/// Each member once, in the order in which they first occur.
std::vector<Member> membersOf(std::span<const Detector> detectors);

QString regimeTitle(Regime regime);

} // namespace flowsieve
