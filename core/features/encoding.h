// Turns a table's number and category columns into a detector's inputs. Learnt from training rows alone.
#pragma once

#include "core/features/feature_rows.h"
#include "core/table/table.h"

#include <QCborMap>

namespace flowsieve {

class Encoding
{
public:
    /// A category keeps its most frequent levels; the others share its "unseen" input.
    static constexpr std::size_t mostLevels = 256;

    /// Throws if the table has no column that could be an input.
    static Encoding fit(const Table& table, std::span<const Row> rows);

    /// Throws if the table lacks a column that was there in training. Columns are matched by name.
    FeatureRows encode(const Table& table, std::span<const Row> rows) const;

    std::size_t width() const;
    std::vector<Field> fields() const;

    QCborMap save() const;
    static Encoding load(const QCborMap& saved);

private:
    /// Maps the training range of signedLog() to [0, 1].
    struct Scale
    {
        QString column;
        double low = 0;
        double span = 1;

        float operator()(double cell) const;
    };

    struct Category
    {
        QString column;
        std::vector<QString> levels; ///< Case-folded and sorted. The input after them means "unseen".

        std::uint32_t indexOf(std::string_view level) const;
    };

    static Scale fitScale(const Column& column, std::span<const Row> rows);
    static Category fitCategory(const Column& column, std::span<const Row> rows);
    void checkColumns(const Table& table) const;

    std::vector<Scale> m_scales;
    std::vector<Category> m_categories;
};

/// sign(x) · log(1 + |x|).
double signedLog(double value);

/// A category's level as it is compared: letter case does not count.
QString foldedLevel(std::string_view level);

} // namespace flowsieve
