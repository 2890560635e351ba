#include "core/model/combination.h"

#include "core/model/screening.h"
#include "core/numeric/cbor.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace flowsieve {

namespace {

void scaleToBudget(std::span<float> scores, const TailScale& tail, double budget)
{
    const double logBudget = std::log(budget);
    for (float& score : scores)
        score = static_cast<float>((tail.surpriseOf(score) + logBudget) / std::numbers::ln10);
}

} // namespace

double Promise::falseAlarmsAt(float threshold) const
{
    return std::min(budget * std::pow(10.0, -threshold), 1.0);
}

double Promise::rarityOf(float score) const
{
    return 1 - std::max(falseAlarmsAt(score), 1 / static_cast<double>(heldOutRows + 1));
}

QJsonObject Promise::toJson() const
{
    return {{"false_alarms", budget}, {"held_out_rows", heldOutRows}};
}

std::optional<Promise> Promise::fromJson(const QJsonValue& json)
{
    if (!json.isObject())
        return std::nullopt;
    return Promise{json["false_alarms"].toDouble(), json["held_out_rows"].toInteger()};
}

QStringList budgetNotes(const std::optional<Promise>& promise)
{
    if (!promise || promise->budget * static_cast<double>(promise->heldOutRows + 1) >= 1)
        return {};
    const auto needed = static_cast<qint64>(heldOutOneIn * std::ceil(1 / promise->budget));
    return {
        Tr::tr("A false-alarm budget of %L1% needs at least %L2 training rows, and there were too few. Up to "
               "%L3% of normal rows may be flagged.")
            .arg(100 * promise->budget)
            .arg(needed)
            .arg(std::ceil(1000 / static_cast<double>(promise->heldOutRows + 1)) / 10)};
}

Combination::Combination(Detector detector, std::span<const Baseline> baselines, const Settings& settings)
    : m_detector(std::move(detector))
{
    if (m_detector.join != Join::Sum) {
        for (const Baseline& baseline : baselines)
            m_margins.push_back(baseline.calibrate(settings.percentile()));
        return;
    }
    std::vector<std::vector<float>> heldOut;
    for (const Baseline& baseline : baselines)
        m_tails.emplace_back(heldOut.emplace_back(baseline.scores));
    m_tails.emplace_back(sumsOf(heldOut, &TailScale::surpriseOfOwn));
    m_budget = settings.falseAlarms();
}

std::vector<float> Combination::sumsOf(std::span<const std::vector<float>> rawScores, Surprise surprise) const
{
    // Σ votes / ⁴√chance lies between a sum of surprises, in which members that see nothing drown one that is
    // sure, and their maximum, in which several that half see something do not add up.
    // A model file does not hold the root, so changing it needs a new version of the model format.
    constexpr float root = 4;
    std::vector<float> sums(rawScores.front().size());
    for (std::size_t member = 0; member < rawScores.size(); ++member) {
        const auto votes = static_cast<float>(m_detector.members[member].votes());
        for (std::size_t row = 0; row < sums.size(); ++row) {
            const auto nats = static_cast<float>((m_tails[member].*surprise)(rawScores[member][row]));
            sums[row] += votes * std::exp(std::min(nats / root, 80.0F));
        }
    }
    for (float& sum : sums)
        sum = std::log(sum);
    return sums;
}

std::vector<float> Combination::apply(std::span<const std::vector<float>> rawScores) const
{
    std::vector<float> scores;
    if (m_detector.join != Join::Sum) {
        for (std::size_t member = 0; member < m_margins.size(); ++member)
            m_detector.combine(scores, m_margins[member].apply(rawScores[member]));
        return scores;
    }
    scores = sumsOf(rawScores, &TailScale::surpriseOf);
    scaleToBudget(scores, m_tails.back(), m_budget);
    return scores;
}

std::vector<std::vector<float>> Combination::applyToEach(std::vector<std::vector<float>> rawScores) const
{
    for (std::size_t member = 0; member < rawScores.size(); ++member) {
        if (m_detector.join == Join::Sum)
            scaleToBudget(rawScores[member], m_tails[member], m_budget);
        else
            rawScores[member] = m_margins[member].apply(rawScores[member]);
    }
    return rawScores;
}

void Combination::moveThresholdTo(float score)
{
    // A joined score is above a value exactly when both members' scores are (AND), or either is (OR).
    for (Calibration& margin : m_margins)
        margin.threshold += std::sinh(double{score}) * margin.spread;
    m_budget *= std::pow(10.0, -score);
}

std::optional<Promise> Combination::promise() const
{
    if (m_tails.empty())
        return std::nullopt;
    return Promise{m_budget, static_cast<qint64>(m_tails.back().size())};
}

QCborMap Combination::save() const
{
    QCborArray scales;
    for (const Calibration& margin : m_margins)
        scales.append(margin.save());
    for (const TailScale& tail : m_tails)
        scales.append(tail.save());
    return {{"scales", scales}, {"budget", m_budget}};
}

Combination Combination::load(Detector detector, const QCborValue& saved)
{
    Combination combination;
    const bool isSum = detector.join == Join::Sum;
    const QCborArray scales = saved["scales"].toArray();
    for (const QCborValue scale : scales) {
        if (isSum)
            combination.m_tails.push_back(TailScale::load(scale));
        else
            combination.m_margins.push_back(Calibration::load(scale));
    }
    combination.m_budget = numberFrom(saved["budget"]);
    expectIntact(scales.size() == std::ssize(detector.members) + (isSum ? 1 : 0));
    expectIntact(!isSum || combination.m_budget > 0);
    combination.m_detector = std::move(detector);
    return combination;
}

} // namespace flowsieve
