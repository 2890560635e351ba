// Rows of floats, and the one matrix product that all scoring goes through.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace flowsieve {

/// Rows are scored in tiles of this many, padded if need be. A product rounds differently for another
/// number of rows, and a row's score must not depend on the rows around it.
inline constexpr std::size_t tileRows = 192;

class Matrix
{
public:
    Matrix() = default;
    Matrix(std::size_t rows, std::size_t columns);
    Matrix(std::size_t rows, std::size_t columns, std::vector<float> values);

    std::size_t rows() const { return m_rows; }
    std::size_t columns() const { return m_columns; }

    std::span<float> row(std::size_t index) { return values().subspan(index * m_columns, m_columns); }
    std::span<const float> row(std::size_t index) const
    {
        return values().subspan(index * m_columns, m_columns);
    }
    std::span<float> values() { return m_values; }
    std::span<const float> values() const { return m_values; }

    /// Changes the shape and keeps the memory. The values are then unspecified.
    void reshape(std::size_t rows, std::size_t columns);

    Matrix select(std::span<const std::uint32_t> indices) const;

private:
    std::size_t m_rows = 0;
    std::size_t m_columns = 0;
    std::vector<float> m_values;
};

/// product = left × right, on the calling thread. If left's width and right's height differ, the smaller
/// counts as filled up with zeros.
void multiply(const Matrix& left, const Matrix& right, Matrix& product);

/// Which of `count` rows make up one tile.
struct TileRange
{
    std::size_t first = 0;
    std::size_t size = 0; ///< The rows after these are padding.

    /// Always tileRows indices: the last row is repeated.
    std::vector<std::uint32_t> padded() const;
};

std::vector<TileRange> tilesOf(std::size_t count);

/// Adds each row's sum of squares to its entry of `sums`.
void addSquaredNorms(const Matrix& matrix, std::span<float> sums);

/// shifted = matrix, with `origin` taken from each row.
void subtractFromRows(const Matrix& matrix, std::span<const float> origin, Matrix& shifted);

float squaredDistance(std::span<const float> a, std::span<const float> b);

/// The sum of the absolute differences.
float manhattanDistance(std::span<const float> a, std::span<const float> b);

float dotProduct(std::span<const float> a, std::span<const float> b);

std::vector<float> meanRow(const Matrix& matrix);

/// The mean squared distance of the rows from their mean.
double totalVariance(const Matrix& matrix);

} // namespace flowsieve
