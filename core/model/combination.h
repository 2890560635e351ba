// The last stage of a model: from its members' own scores to one score, which flags a row above 0.
#pragma once

#include "core/model/calibration.h"
#include "core/model/settings.h"
#include "core/model/tail_scale.h"

namespace flowsieve {

/// What the scores of a detector with a false-alarm budget mean: a normal row exceeds the score s with a
/// chance of budget / 10ˢ.
struct Promise
{
    double budget = 0;
    qint64 heldOutRows = 0;

    /// The share of normal rows that this threshold is expected to flag.
    double falseAlarmsAt(float threshold) const;

    /// The share of normal rows that are less strange. It claims no more than the held-out rows can show.
    double rarityOf(float score) const;

    QJsonObject toJson() const;
    static std::optional<Promise> fromJson(const QJsonValue& json);
};

/// Says how many training rows the budget needs, if there were fewer.
QStringList budgetNotes(const std::optional<Promise>& promise);

class Combination
{
public:
    Combination() = default;

    /// `baselines` has one entry for each of the detector's members.
    Combination(Detector detector, std::span<const Baseline> baselines, const Settings& settings);

    /// From one list of raw scores for each member.
    std::vector<float> apply(std::span<const std::vector<float>> rawScores) const;

    /// What each member would say by itself, on the same scale.
    std::vector<std::vector<float>> applyToEach(std::vector<std::vector<float>> rawScores) const;

    /// Moves the threshold to what is now this score, which thereby becomes 0.
    void moveThresholdTo(float score);

    /// Only a sum of members makes one.
    std::optional<Promise> promise() const;

    QCborMap save() const;
    static Combination load(Detector detector, const QCborValue& saved);

private:
    using Surprise = double (TailScale::*)(float) const;
    std::vector<float> sumsOf(std::span<const std::vector<float>> rawScores, Surprise surprise) const;

    Detector m_detector;
    std::vector<Calibration> m_margins; ///< For AND and OR: one for each member.
    std::vector<TailScale> m_tails;     ///< For a sum: one for each member, and then the sum's own.
    double m_budget = 0;
};

} // namespace flowsieve
