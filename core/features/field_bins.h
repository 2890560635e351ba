// Sorts the values of one field into a few bins, for the scorers that count what occurs together.
#pragma once

#include "core/features/feature_rows.h"

#include <QCborMap>

namespace flowsieve {

using Bin = std::uint8_t;

enum class Grain {
    Wide,
    Coarse,
    Fine, ///< With a bin of its own for each number that keeps recurring, such as a TTL.
};

/// One row for each field (the numbers, then the categories' inputs), and one column for each of `rows`.
Matrix fieldsOf(const FeatureRows& rows);

class FieldBins
{
public:
    /// `values` is not empty.
    static FieldBins ofNumbers(std::span<const float> values, Grain grain);
    static FieldBins ofLevels(std::span<const float> values);

    /// The last bin is for whatever training did not show.
    std::size_t size() const { return m_binOfSlot.front() + 1U; }

    void assign(std::span<const float> values, std::span<Bin> bins) const;

    QCborMap save() const;
    static FieldBins load(const QCborValue& saved);

private:
    FieldBins() = default;
    FieldBins(std::span<const float> values, float step, std::vector<float> recurring);

    /// Calls `use` with each value's position and slot.
    void forEachSlot(std::span<const float> values, auto use) const;

    // The slots are the multiples of the step, with a spare one at either end, and then the recurring values.
    float m_step = 1;
    float m_firstMultiple = 0;
    std::vector<float> m_recurring;
    std::vector<Bin> m_binOfSlot;
};

/// The bins of each row of fieldsOf(), of which the last `categories` hold levels.
std::vector<FieldBins> binsOfFields(const Matrix& fields, std::size_t categories, Grain grain);

} // namespace flowsieve
