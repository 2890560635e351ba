#include "core/numeric/matrix.h"

#include "core/numeric/vectorised.h"

#include <QtGlobal>

#include <dnnl.h>
#include <omp.h>

#include <algorithm>
#include <new>

namespace flowsieve {

Matrix::Matrix(std::size_t rows, std::size_t columns)
    : Matrix(rows, columns, std::vector<float>(rows * columns))
{}

Matrix::Matrix(std::size_t rows, std::size_t columns, std::vector<float> values)
    : m_rows(rows)
    , m_columns(columns)
    , m_values(std::move(values))
{
    Q_ASSERT(m_values.size() == rows * columns);
}

void Matrix::reshape(std::size_t rows, std::size_t columns)
{
    m_rows = rows;
    m_columns = columns;
    m_values.resize(rows * columns);
}

Matrix Matrix::select(std::span<const std::uint32_t> indices) const
{
    Matrix selected(indices.size(), m_columns);
    for (std::size_t index = 0; index < indices.size(); ++index)
        std::ranges::copy(row(indices[index]), selected.row(index).begin());
    return selected;
}

void multiply(const Matrix& left, const Matrix& right, Matrix& product)
{
    product.reshape(left.rows(), right.columns());
    const auto size = [](std::size_t count) { return static_cast<dnnl_dim_t>(count); };
    const dnnl_dim_t depth = size(std::min(left.columns(), right.rows()));
    if (depth == 0 || product.values().empty()) {
        std::ranges::fill(product.values(), 0.0F);
        return;
    }
    omp_set_num_threads(1); // a setting of the calling thread: work is shared out above, by fold or by tile
    const dnnl_dim_t width = size(right.columns());
    if (dnnl_sgemm('N', 'N', size(left.rows()), width, depth, 1, left.values().data(), size(left.columns()),
                   right.values().data(), width, 0, product.values().data(), width)
        != dnnl_success)
        throw std::bad_alloc();
}

std::vector<std::uint32_t> TileRange::padded() const
{
    std::vector<std::uint32_t> indices(tileRows);
    for (std::size_t index = 0; index < tileRows; ++index)
        indices[index] = static_cast<std::uint32_t>(first + std::min(index, size - 1));
    return indices;
}

std::vector<TileRange> tilesOf(std::size_t count)
{
    std::vector<TileRange> tiles;
    for (std::size_t first = 0; first < count; first += tileRows)
        tiles.push_back({first, std::min(tileRows, count - first)});
    return tiles;
}

FLOWSIEVE_VECTORISED void addSquaredNorms(const Matrix& matrix, std::span<float> sums)
{
    const std::size_t width = matrix.columns();
    const float* values = matrix.values().data();
    for (std::size_t row = 0; row < matrix.rows(); ++row, values += width) {
        float sum = 0;
#pragma omp simd reduction(+ : sum)
        for (std::size_t column = 0; column < width; ++column)
            sum += values[column] * values[column];
        sums[row] += sum;
    }
}

FLOWSIEVE_VECTORISED void subtractFromRows(const Matrix& matrix, std::span<const float> origin,
                                           Matrix& shifted)
{
    const std::size_t width = matrix.columns();
    shifted.reshape(matrix.rows(), width);
    const float* from = matrix.values().data();
    float* to = shifted.values().data();
    for (std::size_t row = 0; row < matrix.rows(); ++row, from += width, to += width) {
#pragma omp simd
        for (std::size_t column = 0; column < width; ++column)
            to[column] = from[column] - origin.data()[column];
    }
}

FLOWSIEVE_VECTORISED float squaredDistance(std::span<const float> a, std::span<const float> b)
{
    const std::size_t width = a.size();
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (std::size_t column = 0; column < width; ++column) {
        const float difference = a.data()[column] - b.data()[column];
        sum += difference * difference;
    }
    return sum;
}

FLOWSIEVE_VECTORISED float manhattanDistance(std::span<const float> a, std::span<const float> b)
{
    const std::size_t width = a.size();
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (std::size_t column = 0; column < width; ++column)
        sum += std::abs(a.data()[column] - b.data()[column]);
    return sum;
}

FLOWSIEVE_VECTORISED float dotProduct(std::span<const float> a, std::span<const float> b)
{
    const std::size_t width = a.size();
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (std::size_t column = 0; column < width; ++column)
        sum += a.data()[column] * b.data()[column];
    return sum;
}

double totalVariance(const Matrix& matrix)
{
    const std::vector<float> mean = meanRow(matrix);
    double sum = 0;
    for (std::size_t row = 0; row < matrix.rows(); ++row)
        sum += squaredDistance(matrix.row(row), mean);
    return sum / static_cast<double>(matrix.rows());
}

std::vector<float> meanRow(const Matrix& matrix)
{
    std::vector<double> sums(matrix.columns());
    for (std::size_t row = 0; row < matrix.rows(); ++row)
        std::ranges::transform(sums, matrix.row(row), sums.begin(), std::plus());
    std::vector<float> mean(sums.size());
    const auto count = static_cast<double>(std::max<std::size_t>(matrix.rows(), 1));
    std::ranges::transform(sums, mean.begin(), [&](double sum) { return static_cast<float>(sum / count); });
    return mean;
}

} // namespace flowsieve
