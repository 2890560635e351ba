#include "core/features/field_bins.h"

#include "core/base/random.h"
#include "core/numeric/cbor.h"
#include "core/numeric/statistics.h"
#include "core/numeric/vectorised.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace flowsieve {

namespace {

constexpr std::size_t mostSeenBins = std::numeric_limits<Bin>::max();
constexpr std::size_t mostRecurring = 100;

/// The values that one row in a hundred has. A few thousand rows are enough to tell.
std::vector<float> recurringValues(std::span<const float> values)
{
    const std::size_t count = std::min<std::size_t>(values.size(), 5000);
    std::vector<float> sample(count);
    for (std::size_t index = 0; index < count; ++index)
        sample[index] = values[index * values.size() / count];
    return frequentValues(std::move(sample), std::max<std::size_t>(count / 100, 3), mostRecurring);
}

FLOWSIEVE_VECTORISED void findSlots(std::span<const float> values, float step, float firstMultiple,
                                    std::int32_t multiples, std::span<const float> recurring,
                                    std::int32_t* found)
{
    const auto last = static_cast<float>(multiples - 1);
    for (std::size_t index = 0; index < values.size(); ++index) {
        const float place = values.data()[index] / step - firstMultiple + 0.5F;
        found[index] = static_cast<std::int32_t>(place > 0 ? std::min(place, last) : 0);
    }
    for (std::int32_t slot = multiples; const float value : recurring) {
        for (std::size_t index = 0; index < values.size(); ++index)
            found[index] = values.data()[index] == value ? slot : found[index];
        ++slot;
    }
}

} // namespace

Matrix fieldsOf(const FeatureRows& rows)
{
    Matrix fields(rows.numbers.columns() + rows.categories, rows.rows());
    for (std::size_t row = 0; row < rows.rows(); ++row) {
        std::size_t field = 0;
        for (const float number : rows.numbers.row(row))
            fields.row(field++)[row] = number;
        for (const std::uint32_t input : rows.hotOf(row))
            fields.row(field++)[row] = static_cast<float>(input);
    }
    return fields;
}

void FieldBins::forEachSlot(std::span<const float> values, auto use) const
{
    const auto multiples = static_cast<std::int32_t>(m_binOfSlot.size() - m_recurring.size());
    std::array<std::int32_t, tileRows> found{};
    for (std::size_t first = 0; first < values.size(); first += found.size()) {
        const std::span part = values.subspan(first, std::min(found.size(), values.size() - first));
        findSlots(part, m_step, m_firstMultiple, multiples, m_recurring, found.data());
        for (std::size_t index = 0; index < part.size(); ++index)
            use(first + index, found[index]);
    }
}

FieldBins::FieldBins(std::span<const float> values, float step, std::vector<float> recurring)
    : m_step(step)
    , m_recurring(std::move(recurring))
{
    const auto [lowest, highest] = std::ranges::minmax(values);
    m_firstMultiple = std::floor(lowest / step) - 1;
    m_binOfSlot.resize(static_cast<std::size_t>(std::ceil(highest / step) - m_firstMultiple) + 2
                       + m_recurring.size());

    std::vector<std::size_t> rowsInSlot(m_binOfSlot.size());
    forEachSlot(values, [&](std::size_t /*row*/, std::int32_t slot) { ++rowsInSlot[slot]; });
    std::vector<std::uint32_t> seen = indices(rowsInSlot.size());
    std::erase_if(seen, [&](std::uint32_t slot) { return slot == 0 || rowsInSlot[slot] == 0; });
    std::ranges::stable_sort(seen, std::greater(), [&](std::uint32_t slot) { return rowsInSlot[slot]; });
    seen.resize(std::min(seen.size(), mostSeenBins));
    std::ranges::fill(m_binOfSlot, static_cast<Bin>(seen.size()));
    for (Bin bin = 0; const std::uint32_t slot : seen)
        m_binOfSlot[slot] = bin++;
}

FieldBins FieldBins::ofNumbers(std::span<const float> values, Grain grain)
{
    constexpr std::array steps{1.0F, 0.4F, 0.2F};
    constexpr float mostSteps = 4096;
    // A field of small range, such as a share, is cut finer, so that it has several bins too.
    constexpr float fullRange = 4;

    const auto [lowest, highest] = std::ranges::minmax(values);
    const float range = highest - lowest;
    const float step = steps.at(static_cast<std::size_t>(grain))
                       * (range > 0 ? std::clamp(range / fullRange, 0.01F, 1.0F) : 1);
    return {values, std::max(step, range / mostSteps),
            grain == Grain::Fine ? recurringValues(values) : std::vector<float>()};
}

FieldBins FieldBins::ofLevels(std::span<const float> values)
{
    return {values, 1, {}};
}

void FieldBins::assign(std::span<const float> values, std::span<Bin> bins) const
{
    forEachSlot(values, [bins, binOfSlot = m_binOfSlot.data()](std::size_t row, std::int32_t slot) {
        bins[row] = binOfSlot[slot];
    });
}

QCborMap FieldBins::save() const
{
    return {{"step", m_step},
            {"first_multiple", m_firstMultiple},
            {"recurring", toCbor(m_recurring)},
            {"bins", toCbor(m_binOfSlot)}};
}

FieldBins FieldBins::load(const QCborValue& saved)
{
    constexpr std::size_t mostSlots = 1U << 16U;
    FieldBins bins;
    bins.m_step = static_cast<float>(numberFrom(saved["step"]));
    bins.m_firstMultiple = static_cast<float>(numberFrom(saved["first_multiple"]));
    bins.m_recurring = floatsFrom(saved["recurring"]);
    bins.m_binOfSlot = bytesFrom(saved["bins"]);
    expectIntact(bins.m_step > 0 && bins.m_recurring.size() <= mostRecurring);
    expectIntact(bins.m_binOfSlot.size() > bins.m_recurring.size() && bins.m_binOfSlot.size() <= mostSlots);
    expectIntact(std::ranges::max(bins.m_binOfSlot) < bins.size());
    return bins;
}

std::vector<FieldBins> binsOfFields(const Matrix& fields, std::size_t categories, Grain grain)
{
    std::vector<FieldBins> bins;
    bins.reserve(fields.rows());
    for (std::size_t field = 0; field < fields.rows(); ++field) {
        bins.push_back(field + categories < fields.rows() ? FieldBins::ofNumbers(fields.row(field), grain)
                                                          : FieldBins::ofLevels(fields.row(field)));
    }
    return bins;
}

} // namespace flowsieve
