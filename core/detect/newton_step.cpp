#include "core/detect/newton_step.h"

#include "core/numeric/vectorised.h"

#include <Eigen/Cholesky>

#include <algorithm>
#include <cmath>
#include <utility>

namespace flowsieve {

namespace {

/// The inputs whose weights may move: under an L1 penalty, few. Slot 0 of the Hessian is the intercept's, and
/// theirs follow in this order.
struct FreeInputs
{
    std::vector<std::uint32_t> inputs;
    std::vector<std::uint32_t> slotOf; ///< For every input; 0 if it is not free.
    std::size_t numbers = 0;           ///< How many of them are not one-hot.
};

FreeInputs freeInputs(const FeatureRows& features, const Coefficients& coefficients, const LogisticLoss& loss,
                      Penalty penalty)
{
    FreeInputs free{.slotOf = std::vector<std::uint32_t>(features.width)};
    for (std::uint32_t input = 0; input < features.width; ++input) {
        if (coefficients[input] != 0 || std::abs(loss.gradient[input]) > penalty.l1) {
            free.inputs.push_back(input);
            free.slotOf[input] = static_cast<std::uint32_t>(free.inputs.size());
            free.numbers += input < features.numbers.columns() ? 1 : 0;
        }
    }
    return free;
}

/// A row's numbers are padded with zeros to a multiple of this, so that their loops need no remainder.
constexpr std::size_t vectorDoubles = 8;

/// Adds weight · x xᵀ to the upper triangle, where x is `numbers` and then 1 in each of `hotSlots`.
FLOWSIEVE_VECTORISED void addOuterProduct(Eigen::MatrixXd& sums, double weight,
                                          std::span<const double> numbers,
                                          std::span<const std::uint32_t> hotSlots)
{
    const auto addNumbers = [&](std::size_t slot, double factor, std::size_t count) {
        double* column = sums.data() + slot * sums.rows();
        for (std::size_t first = 0; first < count; first += vectorDoubles) {
#pragma omp simd
            for (std::size_t lane = 0; lane < vectorDoubles; ++lane)
                column[first + lane] += factor * numbers.data()[first + lane];
        }
        return column;
    };
    for (std::size_t slot = 0; slot < numbers.size(); ++slot)
        addNumbers(slot, weight * numbers[slot], slot + 1);
    for (std::size_t index = 0; index < hotSlots.size(); ++index) {
        double* column = addNumbers(hotSlots[index], weight, numbers.size());
        for (const std::uint32_t slot : hotSlots.first(index + 1))
            column[slot] += weight;
    }
}

Eigen::MatrixXd hessianOf(const Examples& examples, const LogisticLoss& loss, const FreeInputs& free,
                          Penalty penalty, const Task& task)
{
    // Rows that are judged beyond doubt, often most of them, bend the loss far less than the penalty does.
    const double negligible = (penalty.l1 + penalty.l2) / 10;

    const Eigen::Index size = std::ssize(free.inputs) + 1;
    Eigen::MatrixXd sums = Eigen::MatrixXd::Zero(size + Eigen::Index{vectorDoubles}, size);
    std::vector<double> numbers(1 + free.numbers + vectorDoubles);
    numbers.front() = 1;
    std::vector<std::uint32_t> hotSlots;
    for (std::size_t row = 0; row < loss.curvatures.size(); ++row) {
        if (loss.curvatures[row] < negligible)
            continue;
        task.check();
        for (std::size_t index = 0; index < free.numbers; ++index)
            numbers[1 + index] = examples.features.numbers.row(row)[free.inputs[index]];
        hotSlots.clear();
        for (const std::uint32_t input : examples.features.hotOf(row)) {
            if (free.slotOf[input] > 0)
                hotSlots.push_back(free.slotOf[input]);
        }
        addOuterProduct(sums, examples.weights[row] * loss.curvatures[row],
                        std::span(numbers).first(1 + free.numbers), hotSlots);
    }
    // Keeps the step finite along inputs that no doubtful row has.
    sums.diagonal().array() += 1e-10;
    return sums.topRows(size).selfadjointView<Eigen::Upper>();
}

/// The step d that minimises slopes·d + ½ dᵀ hessian d + l1 · |weights + d|₁, one coordinate at a time.
Eigen::VectorXd descendCoordinates(const Eigen::MatrixXd& hessian, Eigen::VectorXd slopes,
                                   const Eigen::VectorXd& weights, double l1, double enough, const Task& task)
{
    constexpr int mostSweeps = 1000;
    Eigen::VectorXd moved = weights;
    for (int sweep = 0; sweep < mostSweeps; ++sweep) {
        task.check();
        double gain = 0;
        for (Eigen::Index slot = 0; slot < moved.size(); ++slot) {
            const double curvature = hessian(slot, slot);
            const double pull = curvature * moved[slot] - slopes[slot];
            const double best = (pull - std::clamp(pull, -l1, l1)) / curvature;
            if (const double change = best - std::exchange(moved[slot], best); change != 0) {
                slopes += change * hessian.col(slot);
                gain += curvature * change * change / 2;
            }
        }
        if (gain < enough / 1000)
            break;
    }
    return moved - weights;
}

} // namespace

Coefficients newtonStep(const Examples& examples, const Coefficients& coefficients, const LogisticLoss& loss,
                        Penalty penalty, double enough, const Task& task)
{
    // Factorising cannot be cancelled, and beyond this size it would take more than a moment.
    constexpr Eigen::Index mostFactorised = 1500;

    const FreeInputs free = freeInputs(examples.features, coefficients, loss, penalty);
    const Eigen::Index count = std::ssize(free.inputs);
    const Eigen::MatrixXd whole = hessianOf(examples, loss, free, penalty, task);

    // The intercept is solved for and taken out. That centres the inputs, without which descent would crawl.
    const Eigen::VectorXd means = whole.col(0).tail(count) / whole(0, 0);
    Eigen::MatrixXd hessian = whole.bottomRightCorner(count, count);
    hessian.noalias() -= whole.col(0).tail(count) * means.transpose();
    hessian.diagonal().array() += penalty.l2;
    Eigen::VectorXd weights(count);
    Eigen::VectorXd slopes(count);
    for (Eigen::Index slot = 0; slot < count; ++slot) {
        weights[slot] = coefficients[free.inputs[slot]];
        slopes[slot] = loss.gradient[free.inputs[slot]] - means[slot] * loss.gradient.back()
                       + penalty.l2 * weights[slot];
    }

    const Eigen::VectorXd change =
        penalty.l1 == 0 && count <= mostFactorised
            ? Eigen::VectorXd(hessian.llt().solve(-slopes))
            : descendCoordinates(hessian, slopes, weights, penalty.l1, enough, task);
    Coefficients step(coefficients.size());
    for (Eigen::Index slot = 0; slot < count; ++slot)
        step[free.inputs[slot]] = change[slot];
    step.back() = -loss.gradient.back() / whole(0, 0) - means.dot(change);
    return step;
}

} // namespace flowsieve
