#include "core/numeric/projection.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace flowsieve {

namespace {

double dot(std::span<const float> row, const std::vector<double>& axis)
{
    return std::inner_product(row.begin(), row.end(), axis.begin(), 0.0);
}

/// By power iteration: a picture needs two axes and few digits.
std::vector<double> principalAxis(const Matrix& centred)
{
    constexpr int iterations = 30;
    std::vector<double> axis(centred.columns());
    std::iota(axis.begin(), axis.end(), 1.0);
    for (int iteration = 0; iteration < iterations; ++iteration) {
        std::vector<double> next(axis.size());
        for (std::size_t row = 0; row < centred.rows(); ++row) {
            std::ranges::transform(
                next, centred.row(row), next.begin(),
                [along = dot(centred.row(row), axis)](double sum, float x) { return sum + along * x; });
        }
        const double length = std::sqrt(std::inner_product(next.begin(), next.end(), next.begin(), 0.0));
        std::ranges::transform(next, axis.begin(), [&](double x) { return length > 0 ? x / length : 0; });
    }
    return axis;
}

} // namespace

Matrix projectToPlane(const Matrix& points)
{
    Matrix remainder;
    subtractFromRows(points, meanRow(points), remainder);
    Matrix plane(points.rows(), 2);
    for (std::size_t component = 0; component < plane.columns(); ++component) {
        const std::vector<double> axis = principalAxis(remainder);
        for (std::size_t row = 0; row < points.rows(); ++row) {
            const double along = dot(remainder.row(row), axis);
            plane.row(row)[component] = static_cast<float>(along);
            std::ranges::transform(
                remainder.row(row), axis, remainder.row(row).begin(),
                [&](float x, double direction) { return static_cast<float>(x - along * direction); });
        }
    }
    return plane;
}

} // namespace flowsieve
