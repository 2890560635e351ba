// The kinds of flow that a model took for normal, each with the middle and the usual values of every field.
// It is what an odd flow is held against.
#pragma once

#include "core/base/random.h"
#include "core/features/encoding.h"

namespace flowsieve {

/// What nine in ten flows of a kind have in one field.
struct Usual
{
    double low = qQNaN(); ///< Of a number; NaN if it is usually missing.
    double high = qQNaN();
    QStringList levels; ///< Of a category, the commonest first.

    bool covers(const Column& column, Row row) const;
};

/// How unlike two encoded rows are in one field. Fields count as in Encoding::fields().
float unlikenessIn(std::size_t field, const FeatureRows& a, std::size_t rowA, const FeatureRows& b,
                   std::size_t rowB);

/// The sum over all fields, from one row to each of `others`. Being a sum of absolute differences, it is not
/// carried away by one wild field.
std::vector<float> unlikenessTo(const FeatureRows& others, const FeatureRows& rows, std::size_t row);

/// Whether the field has a range, as opposed to levels.
bool isQuantity(const Field& field);

class NormalTraffic
{
public:
    static NormalTraffic fit(const Table& table, std::span<const Row> rows, EncodingOptions options,
                             Random& random);

    const Encoding& encoding() const { return m_encoding; }

    /// One row for each kind: the median of each number, and the commonest level of each category.
    const Table& middles() const { return m_middles; }

    /// The fields that count: all columns of middles() but a second port.
    std::size_t fieldCount() const { return m_fieldCount; }
    const Usual& usual(Row kind, std::size_t field) const { return m_usual[kind][field]; }

    /// These rows of a table, with the columns of middles() but for context that it lacks. Throws if it lacks
    /// another. The first port column gets the service, which is all that a model sees of the two.
    Table fieldsOf(const Table& table, std::span<const Row> rows) const;

    QCborMap save() const;
    static NormalTraffic load(const QCborValue& saved);

private:
    explicit NormalTraffic(Encoding encoding);

    void addKind(std::vector<Usual> usual, std::span<const double> medians);

    Encoding m_encoding;
    Table m_middles;
    std::size_t m_fieldCount;
    std::vector<std::vector<Usual>> m_usual;
};

} // namespace flowsieve
