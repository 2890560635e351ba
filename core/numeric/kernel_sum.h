// A weighted sum of Gaussian kernels, Σ wᵢ · exp(-γ |x - pᵢ|²), taken in logarithms so that rows far from
// every point still rank among themselves.
#pragma once

#include "core/numeric/point_set.h"

#include <QCborMap>

namespace flowsieve {

class KernelSum
{
public:
    /// Weights are above zero.
    KernelSum(Matrix points, std::vector<float> weights, float gamma);

    /// Minus the logarithm of the sum, for each row of the tile.
    void negativeLog(const Matrix& tile, std::span<float> results) const;

    QCborMap save() const;
    static KernelSum load(const QCborMap& saved, std::size_t width);

private:
    PointSet m_points;
    std::vector<float> m_weights;
    float m_gamma;
};

} // namespace flowsieve
