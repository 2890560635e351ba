#include "core/numeric/kernel_sum.h"

#include "core/numeric/cbor.h"
#include "core/numeric/gaussian_kernel.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace flowsieve {

KernelSum::KernelSum(Matrix points, std::vector<float> weights, float gamma)
    : m_points(std::move(points))
    , m_weights(std::move(weights))
    , m_gamma(gamma)
{}

void KernelSum::negativeLog(const Matrix& tile, std::span<float> results) const
{
    // Each row's sum is kept relative to its nearest point so far, where the kernel is largest.
    std::vector<float> nearest(tile.rows(), std::numeric_limits<float>::max());
    std::vector<double> sums(tile.rows());
    m_points.visitDistances(tile, [&](std::size_t firstPoint, const Matrix& distances) {
        for (std::size_t row = 0; row < tile.rows(); ++row) {
            if (const float nearer = smallestOf(distances.row(row)); nearer < nearest[row]) {
                sums[row] *= std::exp(m_gamma * (double{nearer} - nearest[row]));
                nearest[row] = nearer;
            }
            sums[row] += gaussianSum(distances.row(row), &m_weights[firstPoint], m_gamma, nearest[row]);
        }
    });
    for (std::size_t row = 0; row < tile.rows(); ++row)
        results[row] = static_cast<float>(double{m_gamma} * nearest[row] - std::log(sums[row]));
}

QCborMap KernelSum::save() const
{
    return {{"points", toCbor(m_points.points())}, {"weights", toCbor(m_weights)}, {"gamma", m_gamma}};
}

KernelSum KernelSum::load(const QCborMap& saved, std::size_t width)
{
    Matrix points = matrixFrom(saved["points"], width);
    std::vector<float> weights = floatsFrom(saved["weights"], points.rows());
    const double gamma = numberFrom(saved["gamma"]);
    expectIntact(std::ranges::min(weights) >= 0 && gamma >= 0 && gamma <= std::numeric_limits<float>::max());
    return {std::move(points), std::move(weights), static_cast<float>(gamma)};
}

} // namespace flowsieve
