// Notices when scored traffic is unlike the training data, and names the fields that moved.
#pragma once

#include "core/table/table.h"

#include <QCborArray>

namespace flowsieve {

/// How the training rows spread over a few bins of each field, and how the rows that are scored later do.
class Drift
{
public:
    Drift() = default;
    Drift(const Table& table, std::span<const Row> trainingRows, std::span<const Field> fields);

    /// Counts the next scored rows. Those that are labelled as attacks are expected to differ, and left out.
    void observe(const Table& table, std::span<const Row> rows, std::span<const float> scores);

    /// What to tell the user, given the share of normal rows that the detector is expected to flag.
    QStringList notes(double expectedShare) const;

    /// The training side alone.
    QCborArray save() const;
    static Drift load(const QCborValue& saved);

private:
    struct Histogram
    {
        QString column;
        std::vector<float> edges; ///< Of a number: the highest value in each bin, as signedLog() has it.
        QStringList levels;       ///< Of a category: its most frequent. The last bin takes all others.
        std::vector<float> trained;
        std::vector<double> observed;
        Meaning meaning = Meaning::None; ///< Of the observed column: a model file does not keep it.

        static Histogram over(const Column& column, std::span<const Row> rows);
        void count(const Column& cells, std::span<const Row> rows);
        double shareMoved() const;
        QString describeChange() const;
    };

    std::vector<Histogram> m_histograms;
    QStringList m_missing;
    std::size_t m_rows = 0;
    std::size_t m_flagged = 0;
};

} // namespace flowsieve
