// Rows reduced to one bin for each field, for the scorers that count how often values occur together.
#pragma once

#include "core/features/feature_rows.h"

#include <QCborMap>

#include <string_view>

namespace flowsieve {

using Bin = std::uint8_t;

/// A row's bins as a key for a hash table.
inline std::string_view keyOf(std::span<const Bin> bins)
{
    return {reinterpret_cast<const char*>(bins.data()), bins.size()};
}

enum class Grain {
    Coarse,
    Fine, ///< Narrower bins, and one of its own for each number that keeps recurring, such as a TTL.
};

/// The bins of some training rows' fields (numbers, then categories), and the distinct rows that they give.
class Patterns
{
public:
    static Patterns fit(const FeatureRows& rows, Grain grain);

    std::size_t fields() const { return m_fields.size(); }

    /// The last of a field's bins is for whatever training did not show.
    std::size_t binsOf(std::size_t field) const { return m_fields[field].size() + 1; }

    std::size_t size() const { return m_counts.size(); }
    std::span<const Bin> operator[](std::size_t pattern) const
    {
        return std::span(m_bins).subspan(pattern * fields(), fields());
    }
    float countOf(std::size_t pattern) const { return m_counts[pattern]; }

    /// For each bin of a field, the training rows in it.
    std::vector<float> countsOf(std::size_t field) const;

    /// Row after row, fields() bins each.
    std::vector<Bin> binned(const FeatureRows& rows) const;

    QCborMap save() const;
    static Patterns load(const QCborValue& saved);

private:
    struct FieldBins
    {
        std::vector<float> values; ///< Those with a bin of their own, ascending.
        std::vector<float> cells;  ///< For the others, the multiples of `step` that occur, ascending.
        float step = 1;

        static FieldBins fit(std::vector<float> column, float step, std::size_t fewestRepeats);
        std::size_t size() const { return values.size() + cells.size(); }
        float cellOf(float value) const;
        Bin operator()(float value) const;
    };

    std::vector<FieldBins> m_fields;
    std::vector<Bin> m_bins;
    std::vector<float> m_counts;
};

} // namespace flowsieve
