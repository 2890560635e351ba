// A decision tree that foretells one field's bin from a row's other fields, and says how surprising the true
// bin is (Noto, Brodley and Slonim 2012). Each split is the best of a few random ones (Geurts, Ernst and
// Wehenkel 2006).
#pragma once

#include "core/base/random.h"
#include "core/features/field_bins.h"

#include <array>

namespace flowsieve {

class HabitTree
{
public:
    /// A surprise is -log of a chance, kept in steps of this size.
    using Surprise = std::uint8_t;
    static constexpr int stepsPerNat = 16;

    struct Examples
    {
        const Matrix& fields; ///< As fieldsOf() gives them.
        std::size_t categories = 0;
        std::size_t fewestLeafRows = 1;
    };

    static HabitTree grow(const Examples& examples, std::size_t foretold, FieldBins bins, Random& random);

    /// `tile` is fieldsOf() for tileRows rows.
    std::array<Surprise, tileRows> surprisesOf(const Matrix& tile) const;

    QCborMap save() const;
    static HabitTree load(const QCborValue& saved, std::size_t fields);

private:
    class Growth;

    /// The index of a later split, or the complement of a leaf's.
    using Link = std::int16_t;

    struct Split
    {
        float low = 0;
        float high = 0;
        std::uint32_t field = 0;
        std::array<Link, 2> next{}; ///< For values outside the range, and for those in it.

        bool includes(float value) const { return (value >= low) == (value <= high); }
    };

    HabitTree(std::size_t foretold, FieldBins bins);

    std::size_t m_foretold;
    FieldBins m_bins;
    std::vector<Split> m_splits;       ///< None if the root is a leaf.
    std::vector<Surprise> m_surprises; ///< For each leaf and bin.
};

} // namespace flowsieve
