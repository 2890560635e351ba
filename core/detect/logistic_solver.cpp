#include "core/detect/logistic_solver.h"

#include "core/detect/newton_step.h"
#include "core/numeric/vectorised.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace flowsieve {

namespace {

double costOf(Penalty penalty, const Coefficients& coefficients)
{
    return std::accumulate(coefficients.begin(), coefficients.end() - 1, 0.0, [&](double sum, double weight) {
        return sum + penalty.l1 * std::abs(weight) + penalty.l2 * weight * weight / 2;
    });
}

FLOWSIEVE_VECTORISED void findLogOdds(const FeatureRows& features, const Coefficients& coefficients,
                                      std::span<double> logOdds)
{
    const std::size_t width = features.numbers.columns();
    const double* weights = coefficients.data();
    for (std::size_t row = 0; row < logOdds.size(); ++row) {
        const float* numbers = features.numbers.row(row).data();
        double sum = 0;
#pragma omp simd reduction(+ : sum)
        for (std::size_t input = 0; input < width; ++input)
            sum += weights[input] * numbers[input];
        for (const std::uint32_t input : features.hotOf(row))
            sum += weights[input];
        logOdds[row] = sum + coefficients.back();
    }
}

FLOWSIEVE_VECTORISED void addToGradient(const FeatureRows& features, std::span<const double> slopes,
                                        std::span<double> gradient)
{
    const std::size_t width = features.numbers.columns();
    for (std::size_t row = 0; row < slopes.size(); ++row) {
        const float* numbers = features.numbers.row(row).data();
        const double slope = slopes[row];
#pragma omp simd
        for (std::size_t input = 0; input < width; ++input)
            gradient.data()[input] += slope * numbers[input];
        for (const std::uint32_t input : features.hotOf(row))
            gradient[input] += slope;
        gradient.back() += slope;
    }
}

} // namespace

LogisticLoss LogisticLoss::of(const Examples& examples, const Coefficients& coefficients)
{
    const std::size_t rows = examples.labels.size();
    std::vector<double> logOdds(rows);
    findLogOdds(examples.features, coefficients, logOdds);

    LogisticLoss loss{0, std::vector<double>(coefficients.size()), std::vector<double>(rows)};
    std::vector<double> slopes(rows);
    for (std::size_t row = 0; row < rows; ++row) {
        const double sign = examples.labels[row] == Label::Attack ? 1 : -1;
        const double margin = sign * logOdds[row];
        const double smallOdds = std::exp(-std::min(std::abs(margin), 100.0));
        const double likelier = 1 / (1 + smallOdds);
        const double chanceOfError = margin > 0 ? smallOdds * likelier : likelier;
        loss.value += examples.weights[row] * (std::max(-margin, 0.0) - std::log(likelier));
        loss.curvatures[row] = smallOdds * likelier * likelier;
        slopes[row] = -sign * examples.weights[row] * chanceOfError;
    }
    addToGradient(examples.features, slopes, loss.gradient);
    return loss;
}

LogisticSolver::LogisticSolver(Examples examples)
    : m_examples(std::move(examples))
    , m_coefficients(m_examples.features.width + 1)
    , m_loss(LogisticLoss::of(m_examples, m_coefficients))
{}

double LogisticSolver::steepestSlope() const
{
    const auto [lowest, highest] = std::minmax_element(m_loss.gradient.begin(), m_loss.gradient.end() - 1);
    return std::max(-*lowest, *highest);
}

void LogisticSolver::minimise(Penalty penalty, double tolerance, const Task& task)
{
    constexpr int mostSteps = 100;
    for (int steps = 0; steps < mostSteps; ++steps) {
        const double enough = tolerance * (m_loss.value + costOf(penalty, m_coefficients));
        const Coefficients step = newtonStep(m_examples, m_coefficients, m_loss, penalty, enough, task);
        if (advance(step, penalty, task) < enough)
            return;
    }
}

double LogisticSolver::advance(const Coefficients& step, Penalty penalty, const Task& task)
{
    const auto after = [&](double share) {
        Coefficients moved(step.size());
        std::ranges::transform(m_coefficients, step, moved.begin(),
                               [share](double value, double change) { return value + share * change; });
        return moved;
    };
    const double cost = costOf(penalty, m_coefficients);
    const double promised = cost - costOf(penalty, after(1))
                            - std::inner_product(step.begin(), step.end(), m_loss.gradient.begin(), 0.0);

    // Armijo's rule. A gain within rounding is none: it would tip rows that tell nothing over the boundary.
    constexpr double smallestGain = 1e-13;
    for (double share = 1; std::isfinite(promised) && share * promised > smallestGain; share /= 2) {
        task.check();
        Coefficients tried = after(share);
        LogisticLoss loss = LogisticLoss::of(m_examples, tried);
        const double gain = m_loss.value + cost - loss.value - costOf(penalty, tried);
        if (gain >= 0.01 * share * promised) {
            m_coefficients = std::move(tried);
            m_loss = std::move(loss);
            return gain;
        }
    }
    return 0;
}

} // namespace flowsieve
