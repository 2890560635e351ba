#include "core/detect/svm_solver.h"

#include <svm.h>

#include <algorithm>
#include <cmath>
#include <mutex>
#include <numeric>

// libsvm computes kernels one sparse pair at a time and cannot be interrupted. So it solves one block of rows
// after another, with the other α held still (Osuna et al. 1997), while matrix products keep every row's
// kernel sum up to date. That ends in libsvm's own stopping condition, for the whole problem.

namespace flowsieve {

namespace {

/// Minimises ½ αᵀKα, where 0 ≤ αᵢ ≤ 1 and Σ αᵢ = alphaSum. Each row of `kernel` is as libsvm wants a
/// precomputed one: its number from 1, and then its values.
std::vector<double> runLibsvm(std::vector<svm_node>& kernel, std::size_t size, double alphaSum,
                              double tolerance)
{
    static std::once_flag silenced;
    std::call_once(silenced, svm_set_print_string_function, [](const char*) {});

    std::vector<svm_node*> rows(size);
    for (std::size_t row = 0; row < size; ++row)
        rows[row] = &kernel[row * (size + 1)];
    std::vector<double> labels(size, 1);
    const svm_problem problem{static_cast<int>(size), labels.data(), rows.data()};
    const svm_parameter settings{.svm_type = ONE_CLASS,
                                 .kernel_type = PRECOMPUTED,
                                 .cache_size = 100,
                                 .eps = tolerance,
                                 .nu = std::min(alphaSum / problem.l, 1.0),
                                 .shrinking = 1};

    const auto destroy = [](svm_model* model) { svm_free_and_destroy_model(&model); };
    const std::unique_ptr<svm_model, decltype(destroy)> model(svm_train(&problem, &settings));
    std::vector<double> alphas(size);
    for (int index = 0; index < model->l; ++index)
        alphas[model->sv_indices[index] - 1] = model->sv_coef[0][index];
    return alphas;
}

class Decomposition
{
public:
    Decomposition(const Matrix& points, double alphaSum, double gamma, Random& random, const Task& task)
        : m_points(points)
        , m_gamma(static_cast<float>(gamma))
        , m_random(random)
        , m_task(task)
        , m_alphas(points.rows())
        , m_sums(points.rows())
    {
        for (const std::uint32_t row :
             sampleOf(indices(points.rows()), std::lround(std::ceil(alphaSum)), random)) {
            m_alphas[row] = std::min(alphaSum, 1.0);
            alphaSum -= m_alphas[row];
        }
        addToSums(m_alphas, 1);
    }

    /// How far the sum of a row whose α could fall lies above that of a row whose α could rise.
    double gap() const { return std::max(highestHeld() - lowestOpen(), 0.0); }

    /// The sum of the rows on the boundary, as libsvm estimates it.
    double rho() const
    {
        const std::vector<std::uint32_t> free = freeRows();
        if (free.empty())
            return std::midpoint(highestHeld(), std::isfinite(lowestOpen()) ? lowestOpen() : highestHeld());
        const auto add = [this](double total, std::uint32_t row) { return total + m_sums[row]; };
        return std::accumulate(free.begin(), free.end(), 0.0, add) / static_cast<double>(free.size());
    }

    void improve(double tolerance)
    {
        const std::vector<std::uint32_t> block = chooseBlock();
        double alphaSum = 0;
        for (const std::uint32_t row : block)
            alphaSum += m_alphas[row];
        fillKernel(block, alphaSum);
        const std::vector<double> alphas = runLibsvm(m_kernel, block.size(), alphaSum, tolerance);

        std::vector<double> changes(m_alphas.size());
        for (std::size_t index = 0; index < block.size(); ++index)
            changes[block[index]] = alphas[index] - std::exchange(m_alphas[block[index]], alphas[index]);
        addToSums(changes, 1);
        addToSums(changes, -1);
    }

    /// Takes the sums afresh, exactly as scoring will.
    KernelSum finish()
    {
        std::ranges::fill(m_sums, 0);
        return addToSums(m_alphas, 1).value();
    }

private:
    bool canRise(std::size_t row) const { return m_alphas[row] < 1 - 1e-9; }
    bool canFall(std::size_t row) const { return m_alphas[row] > 0; }

    double highestHeld() const
    {
        double highest = -HUGE_VAL;
        for (std::size_t row = 0; row < m_sums.size(); ++row)
            highest = canFall(row) ? std::max(highest, m_sums[row]) : highest;
        return highest;
    }

    double lowestOpen() const
    {
        double lowest = HUGE_VAL;
        for (std::size_t row = 0; row < m_sums.size(); ++row)
            lowest = canRise(row) ? std::min(lowest, m_sums[row]) : lowest;
        return lowest;
    }

    template <typename Predicate>
    std::vector<std::uint32_t> rowsWhere(Predicate holds) const
    {
        std::vector<std::uint32_t> rows = indices(m_alphas.size());
        std::erase_if(rows, std::not_fn(holds));
        return rows;
    }

    std::vector<std::uint32_t> freeRows() const
    {
        return rowsWhere([this](std::size_t row) { return canRise(row) && canFall(row); });
    }

    /// The rows on the boundary, and from each side those that are furthest wrong or nearest to being so.
    std::vector<std::uint32_t> chooseBlock()
    {
        // Very many lie on the boundary only if the kernel is narrow, and then they hardly affect each other.
        std::vector<std::uint32_t> block = freeRows();
        const bool crowded = block.size() > 1500;
        if (crowded)
            block.clear();
        const std::size_t share = crowded ? 400 : std::min<std::size_t>(50 + m_alphas.size() / 100, 200);
        const double boundary = rho();
        for (const double side : {1.0, -1.0}) {
            const auto wrongness = [&](std::uint32_t row) { return side * (m_sums[row] - boundary); };
            std::vector<std::uint32_t> rows =
                rowsWhere([&](std::size_t row) { return side > 0 ? canFall(row) : canRise(row); });
            std::ranges::stable_sort(rows, std::greater(), wrongness);
            // The worst rows tend to be neighbours, or copies; a sample of all that are wrong spreads the
            // work.
            const std::size_t wrong =
                std::ranges::count_if(rows, [&](std::uint32_t row) { return wrongness(row) > 0; });
            std::ranges::copy(sampleOf(std::span(rows).first(wrong), share, m_random),
                              std::back_inserter(block));
            rows.erase(std::ranges::unique(rows, {}, wrongness).begin(), rows.end());
            std::copy_n(rows.begin(), std::min(share, rows.size()), std::back_inserter(block));
        }
        std::ranges::sort(block);
        block.erase(std::ranges::unique(block).begin(), block.end());
        return block;
    }

    /// The rows outside the block add a term pᵀα to the objective, which libsvm has no place for. But Σ α is
    /// fixed, so adding (pᵢ + pⱼ) / Σ α to every Kᵢⱼ does the same.
    void fillKernel(std::span<const std::uint32_t> block, double alphaSum)
    {
        const std::size_t size = block.size();
        const Matrix points = m_points.select(block);
        m_kernel.resize(size * (size + 1));
        const auto at = [&](std::size_t i, std::size_t j) -> double& {
            return m_kernel[i * (size + 1) + j + 1].value;
        };
        std::vector<double> outside(size);
        for (std::size_t i = 0; i < size; ++i) {
            m_task.check();
            m_kernel[i * (size + 1)].value = static_cast<double>(i + 1);
            outside[i] = m_sums[block[i]];
            for (std::size_t j = 0; j < size; ++j) {
                at(i, j) =
                    std::exp(std::max(-m_gamma * squaredDistance(points.row(i), points.row(j)), -60.0F));
                outside[i] -= at(i, j) * m_alphas[block[j]];
            }
        }
        const double mean = std::reduce(outside.begin(), outside.end()) / static_cast<double>(size);
        std::ranges::transform(outside, outside.begin(),
                               [&](double term) { return (term - mean) / alphaSum; });
        for (std::size_t i = 0; i < size; ++i) {
            for (std::size_t j = 0; j < size; ++j)
                at(i, j) += outside[i] + outside[j];
        }
    }

    /// Adds to every row's sum the kernels of those `weights` that have this sign, and returns them.
    std::optional<KernelSum> addToSums(const std::vector<double>& weights, double sign)
    {
        const std::vector<std::uint32_t> rows =
            rowsWhere([&](std::size_t row) { return sign * weights[row] > 1e-30; });
        if (rows.empty())
            return std::nullopt;
        std::vector<float> sizes(rows.size());
        std::ranges::transform(rows, sizes.begin(),
                               [&](std::uint32_t row) { return static_cast<float>(sign * weights[row]); });
        KernelSum kernels(m_points.select(rows), std::move(sizes), m_gamma);

        std::vector<float> negativeLogs(tileRows);
        for (const TileRange& tile : tilesOf(m_points.rows())) {
            m_task.check();
            kernels.negativeLog(m_points.select(tile.padded()), negativeLogs);
            for (std::size_t row = 0; row < tile.size; ++row)
                m_sums[tile.first + row] += sign * std::exp(-double{negativeLogs[row]});
        }
        return kernels;
    }

    const Matrix& m_points;
    float m_gamma;
    Random& m_random;
    const Task& m_task;
    std::vector<double> m_alphas;
    std::vector<double> m_sums; ///< Σ αⱼ K(xᵢ, xⱼ), the gradient.
    std::vector<svm_node> m_kernel;
};

} // namespace

SvmSolution solveOneClassSvm(const Matrix& points, double nu, double gamma, Random& random, Task& task)
{
    constexpr int mostRounds = 300;
    constexpr double floatPrecision = 2e-5; // of a kernel sum

    const double alphaSum = std::max(nu * static_cast<double>(points.rows()), 1e-6);
    // libsvm's default, unless the sums themselves are so small that it would stop at once.
    const double tolerance = std::min(1e-3, 1e-4 * alphaSum);

    Decomposition solver(points, alphaSum, gamma, random, task);
    const double firstGap = solver.gap();
    int round = 0;
    for (; round < mostRounds && solver.gap() > tolerance + floatPrecision * solver.rho(); ++round) {
        task.report(std::log(firstGap / solver.gap()) / std::log(firstGap / tolerance));
        solver.improve(tolerance / 2);
    }
    KernelSum kernelSum = solver.finish();
    const double rho = solver.rho();
    const double rounding = floatPrecision * rho;
    return {std::move(kernelSum), rho, rounding,
            std::min(std::max(solver.gap(), tolerance) + rounding, rho / 2), round < mostRounds};
}

} // namespace flowsieve
