// Expectation-maximisation for the mixture. Means, covariances and their factors are computed in double;
// responsibilities come from the same float products that score rows later.
#include "core/detect/mixture.h"
#include "core/numeric/kmeans.h"
#include "core/numeric/statistics.h"

#include <Eigen/Cholesky>

#include <cmath>
#include <numbers>

namespace flowsieve {

namespace {

/// The points that a component is responsible for. Nearly every point belongs to one component alone, so
/// listing them is many times less work than a table of all points by all components.
struct Membership
{
    std::vector<std::uint32_t> points;
    std::vector<double> weights;

    void add(std::size_t point, double weight)
    {
        points.push_back(static_cast<std::uint32_t>(point));
        weights.push_back(weight);
    }
};

Eigen::LLT<Eigen::MatrixXd> factorise(Eigen::MatrixXd covariance, double ridge)
{
    for (;; ridge *= 10) {
        covariance.diagonal().array() += ridge;
        if (Eigen::LLT<Eigen::MatrixXd> factor(covariance); factor.info() == Eigen::Success)
            return factor;
    }
}

std::vector<Matrix> cutIntoStrips(const Eigen::MatrixXd& upper)
{
    constexpr Eigen::Index stripWidth = 48;
    using RowMajor = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

    std::vector<Matrix> strips;
    for (Eigen::Index first = 0, end = 0; first < upper.cols(); first = end) {
        end = upper.cols() - first < stripWidth + stripWidth / 3 ? upper.cols() : first + stripWidth;
        Matrix& strip = strips.emplace_back(end, end - first);
        Eigen::Map<RowMajor>(strip.values().data(), end, end - first) =
            upper.block(0, first, end, end - first).cast<float>();
    }
    return strips;
}

Gaussian fitGaussian(const Matrix& points, const Membership& members, double totalWeight, double ridge)
{
    const auto width = static_cast<Eigen::Index>(points.columns());
    const Eigen::Map<const Eigen::VectorXd> weights(members.weights.data(), std::ssize(members.weights));
    const double weight = weights.sum();

    Eigen::MatrixXd deviations(width, weights.size());
    for (Eigen::Index member = 0; member < weights.size(); ++member) {
        const float* point = points.row(members.points[member]).data();
        deviations.col(member) = Eigen::Map<const Eigen::VectorXf>(point, width).cast<double>();
    }
    const Eigen::VectorXd mean = deviations * weights / weight;
    for (Eigen::Index member = 0; member < weights.size(); ++member)
        deviations.col(member) = (deviations.col(member) - mean) * std::sqrt(weights[member] / weight);

    Eigen::MatrixXd covariance = Eigen::MatrixXd::Zero(width, width);
    covariance.selfadjointView<Eigen::Lower>().rankUpdate(deviations);
    const Eigen::MatrixXd whitening =
        factorise(covariance, ridge).matrixU().solve(Eigen::MatrixXd::Identity(width, width));

    const double logPeak = std::log(weight / totalWeight) + whitening.diagonal().array().log().sum()
                           - static_cast<double>(width) / 2 * std::log(2 * std::numbers::pi);
    const Eigen::VectorXf floatMean = mean.cast<float>();
    return {{floatMean.begin(), floatMean.end()}, cutIntoStrips(whitening), static_cast<float>(logPeak)};
}

Mixture maximise(const DistinctRows& data, std::span<const Membership> memberships, double ridge,
                 const Task& task)
{
    Mixture mixture;
    for (const Membership& members : memberships) {
        task.check();
        if (!members.points.empty())
            mixture.components.push_back(
                fitGaussian(data.points, members, static_cast<double>(data.pointOf.size()), ridge));
    }
    return mixture;
}

struct Expectation
{
    std::vector<Membership> memberships;
    double meanLogLikelihood = 0;
};

Expectation expect(const DistinctRows& data, const Mixture& mixture, const Task& task)
{
    constexpr double negligibleLogShare = -23; // 1e-10

    Expectation expectation{std::vector<Membership>(mixture.components.size())};
    for (const TileRange& tile : tilesOf(data.points.rows())) {
        task.check();
        const Matrix terms = mixture.logTerms(data.points.select(tile.padded()));
        for (std::size_t row = 0; row < tile.size; ++row) {
            const double count = data.counts[tile.first + row];
            const double logLikelihood = logSumExp(terms.row(row));
            expectation.meanLogLikelihood += count * logLikelihood / static_cast<double>(data.pointOf.size());
            for (std::size_t component = 0; component < terms.columns(); ++component) {
                if (const double logShare = terms.row(row)[component] - logLikelihood;
                    logShare > negligibleLogShare)
                    expectation.memberships[component].add(tile.first + row, count * std::exp(logShare));
            }
        }
    }
    return expectation;
}

std::vector<Membership> startingMemberships(const DistinctRows& data, std::size_t components, Random& random,
                                            Task task)
{
    const std::vector<std::uint32_t> clusterOf = kMeans(data, components, random, task);
    std::vector<Membership> memberships(components);
    for (std::size_t point = 0; point < clusterOf.size(); ++point)
        memberships[clusterOf[point]].add(point, data.counts[point]);
    return memberships;
}

} // namespace

Mixture Mixture::fit(const Matrix& points, std::size_t components, Random& random, Task& task, double ridge)
{
    // The stopping rule is scikit-learn's.
    constexpr int mostIterations = 100;
    constexpr double smallestGain = 1e-3;

    const DistinctRows data = distinctRows(points);
    Mixture mixture =
        maximise(data, startingMemberships(data, components, random, task.part(0.1)), ridge, task);
    double likelihood = -HUGE_VAL;
    for (int iteration = 1; iteration <= mostIterations; ++iteration) {
        const Expectation expectation = expect(data, mixture, task);
        mixture = maximise(data, expectation.memberships, ridge, task);
        if (std::abs(expectation.meanLogLikelihood - likelihood) < smallestGain)
            break;
        likelihood = expectation.meanLogLikelihood;
        task.report(1 - 0.9 * std::pow(0.95, iteration));
    }
    return mixture;
}

} // namespace flowsieve
