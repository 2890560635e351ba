// Rows reduced to one bin for each field.
#pragma once

#include "core/features/field_bins.h"

namespace flowsieve {

/// The bins of some training rows' fields (numbers, then categories), and the distinct rows that they give.
class Patterns
{
public:
    static Patterns fit(const FeatureRows& rows, Grain grain);

    std::size_t fields() const { return m_fields.size(); }

    /// The last of a field's bins is for whatever training did not show.
    std::size_t binsOf(std::size_t field) const { return m_fields[field].size(); }

    std::size_t size() const { return m_counts.size(); }
    std::span<const Bin> operator[](std::size_t pattern) const
    {
        return std::span(m_bins).subspan(pattern * fields(), fields());
    }
    float countOf(std::size_t pattern) const { return m_counts[pattern]; }

    /// For each bin of a field, the training rows in it.
    std::vector<float> countsOf(std::size_t field) const;

    /// Field after field, one bin for each row.
    std::vector<Bin> binned(const FeatureRows& rows) const;

    /// Equal for rows with the same bins.
    static std::vector<std::uint64_t> hashesOf(std::span<const Bin> binned, std::size_t rows);

    QCborMap save() const;
    static Patterns load(const QCborValue& saved);

private:
    std::vector<FieldBins> m_fields;
    std::vector<Bin> m_bins;
    std::vector<float> m_counts;
};

} // namespace flowsieve
