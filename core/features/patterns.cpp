#include "core/features/patterns.h"

#include "core/base/random.h"
#include "core/numeric/cbor.h"

#include <algorithm>
#include <unordered_map>

namespace flowsieve {

Patterns Patterns::fit(const FeatureRows& rows, Grain grain)
{
    Patterns patterns;
    patterns.m_fields = binsOfFields(fieldsOf(rows), rows.categories, grain);
    const std::vector<Bin> bins = patterns.binned(rows);
    std::unordered_map<std::uint64_t, std::size_t> known;
    for (std::size_t row = 0; const std::uint64_t hash : hashesOf(bins, rows.rows())) {
        const auto [entry, isNew] = known.try_emplace(hash, known.size());
        if (isNew) {
            for (std::size_t field = 0; field < patterns.fields(); ++field)
                patterns.m_bins.push_back(bins[field * rows.rows() + row]);
            patterns.m_counts.push_back(0);
        }
        ++patterns.m_counts[entry->second];
        ++row;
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
    const Matrix values = fieldsOf(rows);
    expectIntact(values.rows() == fields());
    std::vector<Bin> bins(values.values().size());
    for (std::size_t field = 0; field < fields(); ++field)
        m_fields[field].assign(values.row(field), std::span(bins).subspan(field * rows.rows()));
    return bins;
}

std::vector<std::uint64_t> Patterns::hashesOf(std::span<const Bin> binned, std::size_t rows)
{
    std::vector<std::uint64_t> hashes(rows);
    for (; !binned.empty(); binned = binned.subspan(rows))
        std::ranges::transform(hashes, binned, hashes.begin(), mix);
    return hashes;
}

QCborMap Patterns::save() const
{
    QCborArray savedFields;
    for (const FieldBins& field : m_fields)
        savedFields.append(field.save());
    return {{"fields", savedFields}, {"bins", toCbor(m_bins)}, {"counts", toCbor(m_counts)}};
}

Patterns Patterns::load(const QCborValue& saved)
{
    Patterns patterns;
    for (const QCborValue field : saved["fields"].toArray())
        patterns.m_fields.push_back(FieldBins::load(field));
    patterns.m_bins = bytesFrom(saved["bins"]);
    patterns.m_counts = floatsFrom(saved["counts"]);
    expectIntact(!patterns.m_bins.empty() && patterns.m_bins.size() == patterns.size() * patterns.fields());
    expectIntact(std::ranges::min(patterns.m_counts) >= 1);
    for (std::size_t index = 0; index < patterns.m_bins.size(); ++index)
        expectIntact(patterns.m_bins[index] < patterns.binsOf(index % patterns.fields()));
    return patterns;
}

} // namespace flowsieve
