// A mixture of Gaussians with full covariances, in the form that makes its density a few matrix products.
#pragma once

#include "core/base/random.h"
#include "core/base/task.h"
#include "core/numeric/matrix.h"

#include <QCborArray>

namespace flowsieve {

struct Gaussian
{
    std::vector<float> mean;

    /// The upper triangle U with U Uᵀ = Σ⁻¹, so that |(x - mean) U|² is the squared Mahalanobis distance.
    /// It is cut into strips of columns, each only as high as its part of the triangle.
    std::vector<Matrix> whitening;

    /// The logarithm of the component's weight times its density at the mean.
    float logPeak = 0;
};

struct Mixture
{
    std::vector<Gaussian> components;

    /// Expectation-maximisation from a k-means start. Components that get no rows are dropped.
    /// `ridge` is added to each variance.
    static Mixture fit(const Matrix& points, std::size_t components, Random& random, Task& task,
                       double ridge = 1e-6);

    /// log(weight · density), for each row of the tile and each component.
    Matrix logTerms(const Matrix& tile) const;

    QCborArray save() const;
    static Mixture load(const QCborValue& saved, std::size_t width);
};

} // namespace flowsieve
