#include "core/detect/svm_solver.h"

#include <svm.h>

#include <algorithm>
#include <cmath>
#include <future>
#include <thread>

// Few rows become support vectors, and libsvm's time grows with all the rows that it is given. So it gets a
// working set; matrix products then find the other rows that its solution leaves outside, and they join the
// set. When there are none, the solution is that of the whole problem.

namespace flowsieve {

namespace {

struct Subproblem
{
    Matrix points;
    double alphaSum;
    double gamma;
    double tolerance;
};

struct Support
{
    std::vector<std::uint32_t> rows; ///< Of the subproblem's points.
    std::vector<float> alphas;
    double rho = 0;
};

Support runLibsvm(const Subproblem& subproblem)
{
    static std::once_flag silenced;
    std::call_once(silenced, svm_set_print_string_function, [](const char*) {});

    const Matrix& points = subproblem.points;
    std::vector<std::vector<svm_node>> nodes(points.rows());
    std::vector<svm_node*> rows(points.rows());
    for (std::size_t row = 0; row < points.rows(); ++row) {
        for (int index = 0; const float value : points.row(row)) {
            if (++index; value != 0)
                nodes[row].push_back({index, value});
        }
        nodes[row].push_back({-1, 0});
        rows[row] = nodes[row].data();
    }
    std::vector<double> labels(rows.size(), 1);
    const svm_problem problem{static_cast<int>(rows.size()), labels.data(), rows.data()};

    svm_parameter settings{};
    settings.svm_type = ONE_CLASS;
    settings.kernel_type = RBF;
    settings.gamma = subproblem.gamma;
    settings.nu = std::min(subproblem.alphaSum / problem.l, 1.0);
    settings.eps = subproblem.tolerance;
    settings.cache_size = 200;
    settings.shrinking = 1;

    const auto destroy = [](svm_model* model) { svm_free_and_destroy_model(&model); };
    const std::unique_ptr<svm_model, decltype(destroy)> model(svm_train(&problem, &settings));
    Support support{.rho = model->rho[0]};
    for (int index = 0; index < model->l; ++index) {
        support.rows.push_back(model->sv_indices[index] - 1);
        support.alphas.push_back(static_cast<float>(model->sv_coef[0][index]));
    }
    return support;
}

/// libsvm cannot be interrupted, so it runs on a thread that owns its input and is left behind on cancelling.
Support runAbandonably(Subproblem subproblem, Task& task)
{
    std::packaged_task<Support()> job([owned = std::move(subproblem)] { return runLibsvm(owned); });
    std::future<Support> result = job.get_future();
    std::thread(std::move(job)).detach();
    // Nor does it tell its progress; this shows that time passes.
    for (double ticks = 0; result.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready;
         ++ticks)
        task.report(ticks / (ticks + 100));
    return result.get();
}

std::vector<float> negativeLogSums(const KernelSum& kernelSum, const Matrix& points, const Task& task)
{
    std::vector<float> results(points.rows() + tileRows);
    for (const TileRange& tile : tilesOf(points.rows())) {
        task.check();
        kernelSum.negativeLog(points.select(tile.padded()), std::span(results).subspan(tile.first, tileRows));
    }
    results.resize(points.rows());
    return results;
}

} // namespace

SvmSolution solveOneClassSvm(const Matrix& points, double nu, double gamma, Random& random, Task& task)
{
    const double alphaSum = std::max(nu * static_cast<double>(points.rows()), 1e-6);
    // libsvm's default, unless the sums themselves are so small that it would stop at once.
    const double tolerance = std::min(1e-3, 1e-4 * alphaSum);
    const auto growth = static_cast<std::size_t>(500 + 2 * alphaSum);

    std::vector<std::uint32_t> others = indices(points.rows());
    std::ranges::shuffle(others, random);
    std::size_t joining = std::min(growth, others.size());
    std::vector<std::uint32_t> working;
    for (double share = 0.5;; share /= 2) {
        working.insert(working.end(), others.begin(), others.begin() + static_cast<std::ptrdiff_t>(joining));
        others.erase(others.begin(), others.begin() + static_cast<std::ptrdiff_t>(joining));

        Task round = task.part(share);
        const Matrix workingPoints = points.select(working);
        Support support = runAbandonably({workingPoints, alphaSum, gamma, tolerance}, round);
        KernelSum kernelSum(workingPoints.select(support.rows), std::move(support.alphas),
                            static_cast<float>(gamma));

        const std::vector<float> distances = negativeLogSums(kernelSum, points, task);
        // With ν = 1 every row is at its bound, and libsvm leaves rho open: the least that fits is the
        // largest sum.
        const double rho =
            std::isfinite(support.rho) ? support.rho : std::exp(-double{std::ranges::min(distances)});
        // Sums in float are good to about five digits.
        const double slack = std::min(tolerance + 2e-5 * rho, rho / 2);

        std::ranges::stable_sort(others, std::greater(), [&](std::uint32_t row) { return distances[row]; });
        const double boundary = -std::log(rho - slack);
        const auto outside =
            std::ranges::count_if(others, [&](std::uint32_t row) { return distances[row] > boundary; });
        if (outside == 0)
            return {std::move(kernelSum), rho, slack};
        joining = std::min<std::size_t>(outside, std::max(growth, working.size() / 2));
    }
}

} // namespace flowsieve
