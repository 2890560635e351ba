#include "core/features/patterns.h"

#include "core/numeric/cbor.h"
#include "core/numeric/statistics.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <unordered_map>

namespace flowsieve {

namespace {

constexpr std::size_t mostSeenBins = std::numeric_limits<Bin>::max();

float valueAt(const FeatureRows& rows, std::size_t row, std::size_t field)
{
    const std::size_t numbers = rows.numbers.columns();
    return field < numbers ? rows.numbers.row(row)[field]
                           : static_cast<float>(rows.hot[row * rows.categories + field - numbers]);
}

} // namespace

Patterns::FieldBins Patterns::FieldBins::fit(std::vector<float> column, float step, std::size_t fewestRepeats)
{
    // A column of small range, such as a share, is cut finer, so that it has several bins too.
    constexpr float fullRange = 4;
    const auto [lowest, highest] = std::ranges::minmax(column);
    FieldBins bins{frequentValues(column, fewestRepeats, mostSeenBins)};
    bins.step = highest > lowest ? step * std::clamp((highest - lowest) / fullRange, 0.01F, 1.0F) : step;

    std::erase_if(column, [&](float value) { return positionIn(bins.values, value) < bins.values.size(); });
    std::ranges::transform(column, column.begin(), [&](float value) { return bins.cellOf(value); });
    bins.cells = frequentValues(std::move(column), 1, mostSeenBins - bins.values.size());
    return bins;
}

float Patterns::FieldBins::cellOf(float value) const
{
    return std::rint(value / step);
}

Bin Patterns::FieldBins::operator()(float value) const
{
    const std::size_t own = positionIn(values, value);
    return static_cast<Bin>(own < values.size() ? own : own + positionIn(cells, cellOf(value)));
}

Patterns Patterns::fit(const FeatureRows& rows, Grain grain)
{
    const float step = grain == Grain::Fine ? 0.2F : 0.4F;
    const std::size_t fewestRepeats =
        grain == Grain::Fine ? std::max<std::size_t>(rows.rows() / 100, 3) : rows.rows() + 1;

    Patterns patterns;
    std::vector<float> column(rows.rows());
    for (std::size_t field = 0; field < rows.numbers.columns() + rows.categories; ++field) {
        for (std::size_t row = 0; row < column.size(); ++row)
            column[row] = valueAt(rows, row, field);
        patterns.m_fields.push_back(field < rows.numbers.columns()
                                        ? FieldBins::fit(column, step, fewestRepeats)
                                        : FieldBins{frequentValues(column, 1, mostSeenBins)});
    }

    const std::vector<Bin> all = patterns.binned(rows);
    std::unordered_map<std::string_view, std::size_t> known;
    for (std::size_t first = 0; first < all.size(); first += patterns.fields()) {
        const std::span bins = std::span(all).subspan(first, patterns.fields());
        const auto [entry, isNew] = known.try_emplace(keyOf(bins), known.size());
        if (isNew) {
            patterns.m_bins.insert(patterns.m_bins.end(), bins.begin(), bins.end());
            patterns.m_counts.push_back(0);
        }
        ++patterns.m_counts[entry->second];
    }
    return patterns;
}

std::vector<float> Patterns::countsOf(std::size_t field) const
{
    std::vector<float> counts(binsOf(field));
    for (std::size_t pattern = 0; pattern < size(); ++pattern)
        counts[(*this)[pattern][field]] += m_counts[pattern];
    return counts;
}

std::vector<Bin> Patterns::binned(const FeatureRows& rows) const
{
    expectIntact(rows.numbers.columns() + rows.categories == fields());
    std::vector<Bin> bins(rows.rows() * fields());
    for (std::size_t field = 0; field < fields(); ++field) {
        for (std::size_t row = 0; row < rows.rows(); ++row)
            bins[row * fields() + field] = m_fields[field](valueAt(rows, row, field));
    }
    return bins;
}

QCborMap Patterns::save() const
{
    QCborArray savedFields;
    for (const FieldBins& field : m_fields) {
        savedFields.append(
            QCborMap{{"values", toCbor(field.values)}, {"cells", toCbor(field.cells)}, {"step", field.step}});
    }
    return {{"fields", savedFields},
            {"bins", QByteArray(reinterpret_cast<const char*>(m_bins.data()), std::ssize(m_bins))},
            {"counts", toCbor(m_counts)}};
}

Patterns Patterns::load(const QCborValue& saved)
{
    Patterns patterns;
    for (const QCborValue field : saved["fields"].toArray()) {
        const FieldBins& bins =
            patterns.m_fields.emplace_back(FieldBins{floatsFrom(field["values"]), floatsFrom(field["cells"]),
                                                     static_cast<float>(numberFrom(field["step"]))});
        expectIntact(bins.size() <= mostSeenBins && bins.step > 0);
    }
    const QByteArray bins = saved["bins"].toByteArray();
    patterns.m_bins.assign(bins.begin(), bins.end());
    patterns.m_counts = floatsFrom(saved["counts"]);
    expectIntact(!bins.isEmpty() && patterns.m_bins.size() == patterns.size() * patterns.fields());
    expectIntact(std::ranges::min(patterns.m_counts) >= 1);
    for (std::size_t index = 0; index < patterns.m_bins.size(); ++index)
        expectIntact(patterns.m_bins[index] < patterns.binsOf(index % patterns.fields()));
    return patterns;
}

} // namespace flowsieve
